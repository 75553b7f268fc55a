import { isSubmittedStatus, type Crew, type CrewMember, type TaskSummary } from '@crewline/protocol/wire';

export interface CallNode {
  member: CrewMember;
  /** It stands earlier in the tree too, and its callees are listed only there. */
  isRepeat: boolean;
  /** The tasks that count against its lifecycle. */
  tasks: TaskSummary[];
  callees: CallNode[];
}

/** Who may call whom: a tree from the entry member, and then one from each member that it cannot reach. */
export function callTreesOf({ members }: Crew, tasks: readonly TaskSummary[]): CallNode[] {
  const seen = new Set<string>();

  function nodeOf(member: CrewMember): CallNode {
    const isRepeat = seen.has(member.name);
    seen.add(member.name);
    return {
      member,
      isRepeat,
      tasks: tasks.filter(({ target, status }) => target === member.alias && !isSubmittedStatus(status)),
      callees: isRepeat ? [] : members.filter(({ name }) => member.calls.includes(name)).map(nodeOf),
    };
  }
  return members
    .toSorted((a, b) => Number(b.entry) - Number(a.entry))
    .flatMap((member) => (seen.has(member.name) ? [] : [nodeOf(member)]));
}
