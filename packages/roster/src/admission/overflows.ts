import { tasksHeldAtOnce } from '../manifest/manifest.ts';
import type { AdmittedMember, CallerOverflow, RosterEdge } from './admitted-roster.ts';

/** `edges` must be distinct and in roster order, which the callers inherit. */
export function findOverflows(members: readonly AdmittedMember[], edges: readonly RosterEdge[]): CallerOverflow[] {
  const callersOf = new Map(members.map(({ name }): [string, string[]] => [name, []]));
  for (const { from, to } of edges) callersOf.get(to)?.push(from);

  return members.flatMap(({ name: member, capsule, version, manifest }) => {
    const callers = callersOf.get(member) ?? [];
    const holds = tasksHeldAtOnce(manifest);
    if (callers.length <= holds) return [];
    const { taskAcceptance, queueDepth } = manifest;
    const sufficientQueueDepth = Math.max(callers.length - 1, 1);
    return [{ member, capsule, version, callers, taskAcceptance, queueDepth, holds, sufficientQueueDepth }];
  });
}
