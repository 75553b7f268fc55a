import type { Roster, RosterRule } from '../roster/roster.ts';
import type { AdmittedMember, RosterEdge } from './admitted-roster.ts';

/** Each edge once, in the roster order of its caller and then of its callee. */
export function expandEdges(members: readonly AdmittedMember[], reachability: Roster['reachability']): RosterEdge[] {
  return reachability === 'all' ? betweenPeers(members) : alongRules(members, reachability);
}

function betweenPeers(members: readonly AdmittedMember[]): RosterEdge[] {
  const peers = members.filter(({ manifest }) => manifest.servesPeers);
  const callees = peers.filter(({ entry }) => !entry).map(({ name }) => name);
  const edges: RosterEdge[] = [];
  for (const { name: from } of peers) {
    for (const to of callees) if (to !== from) edges.push({ from, to });
  }
  return edges;
}

function alongRules(members: readonly AdmittedMember[], rules: readonly RosterRule[]): RosterEdge[] {
  const callersOf = new Map(members.map(({ name }) => [name, new Set<string>()]));
  for (const { from, to } of rules) for (const callee of to) callersOf.get(callee)?.add(from);

  // Both maps are in roster order, so regrouping sorts the edges.
  const edgesFrom = new Map(members.map(({ name }): [string, RosterEdge[]] => [name, []]));
  for (const [to, callers] of callersOf) for (const from of callers) edgesFrom.get(from)?.push({ from, to });
  return [...edgesFrom.values()].flat();
}
