import { RosterRefusal } from '../roster/roster-refusal.ts';
import type { Roster, RosterMember } from '../roster/roster.ts';

/** Checks 1 to 4, which need nothing but the roster. */
export function checkStructure({ members, reachability }: Roster): void {
  const names = uniqueNames(members);
  const entry = onlyEntry(members).name;
  if (reachability === 'all') return;

  for (const { from, to, line } of reachability) {
    const unknown = [from, ...to].find((name) => !names.has(name));
    if (unknown !== undefined) throw new RosterRefusal({ kind: 'UnknownMemberInRule', from, unknown }, line);
  }
  for (const { from, to, line } of reachability) {
    if (to.includes(entry)) throw new RosterRefusal({ kind: 'RuleCallsEntryMember', from, entry }, line);
  }
}

export function onlyEntry<Member extends RosterMember>(members: readonly Member[]): Member {
  const claimants = members.filter(({ entry }) => entry);
  const [first, second] = claimants;
  if (!first) throw new RosterRefusal({ kind: 'EntryNotDesignated' }, members[0]?.line);
  if (!second) return first;
  const names = claimants.map(({ name }) => name);
  throw new RosterRefusal({ kind: 'EntryDesignatedMoreThanOnce', members: names }, second.line);
}

function uniqueNames(members: readonly RosterMember[]): Set<string> {
  const names = new Set<string>();
  for (const { name, line } of members) {
    if (names.has(name)) throw new RosterRefusal({ kind: 'DuplicateMember', member: name }, line);
    names.add(name);
  }
  return names;
}
