import type { Lock } from '../lock/lock.ts';
import { readLock } from '../lock/parse-lock.ts';
import { readRoster } from '../roster/parse-roster.ts';
import { RosterRefusal } from '../roster/roster-refusal.ts';
import type { Roster } from '../roster/roster.ts';
import { fileRegistry } from '../store/file-registry.ts';
import type { Registry } from '../store/registry.ts';
import type { AdmittedMember, AdmittedRoster } from './admitted-roster.ts';
import { bindMembers } from './bind-members.ts';
import { checkStructure, onlyEntry } from './check-structure.ts';
import { expandEdges } from './edges.ts';
import { findOverflows } from './overflows.ts';

/** Admits every member, or throws the first `RosterRefusal`. Its only I/O is the registry's lookups. */
export function admitRoster(roster: Roster, registry: Registry, lock?: Lock): AdmittedRoster {
  checkStructure(roster);
  const members = bindMembers(roster.members, registry, lock);
  checkCallees(roster, members);
  const edges = expandEdges(members, roster.reachability);
  if (edges.length > 0) checkAuthentication(roster, members);
  return { members, entry: onlyEntry(members), edges, callerOverflows: () => findOverflows(members, edges) };
}

/** The lock is read first, so a `LockError` comes before any refusal. */
export function admitRosterFile(
  projectDir: string,
  registry: Registry = fileRegistry({ projectDir }),
  lock: Lock | undefined = readLock(projectDir),
): AdmittedRoster {
  return admitRoster(readRoster(projectDir), registry, lock);
}

function checkCallees({ reachability }: Roster, members: readonly AdmittedMember[]): void {
  if (reachability === 'all') return;
  const callees = new Set(reachability.flatMap(({ to }) => to));
  const member = members.find(({ name, manifest }) => callees.has(name) && !manifest.servesPeers)?.name;
  if (member === undefined) return;
  const rule = reachability.find(({ to }) => to.includes(member));
  throw new RosterRefusal({ kind: 'CalleeDoesNotServePeers', member }, rule?.line);
}

function checkAuthentication(roster: Roster, members: readonly AdmittedMember[]): void {
  const member = members.find(({ manifest }) => !manifest.requiresAuthentication)?.name;
  if (member === undefined) return;
  const written = roster.members.find(({ name }) => name === member);
  throw new RosterRefusal({ kind: 'MemberNotAuthenticated', member }, written?.line);
}
