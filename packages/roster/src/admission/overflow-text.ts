import { printableCoordinate } from '../store/coordinate.ts';
import type { CallerOverflow } from './admitted-roster.ts';

const CODE = 'W-ROS-001';
const LINK = 'docs/crews.md#w-ros-001';

/** One line, with the cause, the consequence, the remedy and a link. */
export function callerOverflowWarning(overflow: CallerOverflow): string {
  const { member, callers } = overflow;
  return (
    `warning[${CODE}]: roster.yaml gives ${member} ${callerCount(overflow)} (${callers.join(', ')}), ` +
    `but it ${capacity(overflow)}. Set ${remedy(overflow)} in its murmur.yaml. See ${LINK}`
  );
}

/** One line, with both ways to clear the warning. */
export function callerOverflowFix(overflow: CallerOverflow): string {
  return (
    `To make room in ${overflow.member} for ${callerCount(overflow)}, set ${remedy(overflow)} in the murmur.yaml of ` +
    `${printableCoordinate(overflow)}, or give it fewer callers in roster.yaml (${CODE}).`
  );
}

function callerCount({ callers }: CallerOverflow): string {
  return callers.length === 1 ? '1 caller' : `${callers.length} callers`;
}

function capacity({ taskAcceptance, queueDepth, holds }: CallerOverflow): string {
  const setting =
    taskAcceptance === 'queue'
      ? `lifecycle.queue_depth: ${queueDepth}`
      : `lifecycle.task_acceptance: ${taskAcceptance}`;
  if (holds === 0) return `holds no tasks (${setting}), so every call is rejected`;
  if (taskAcceptance === 'single') return `holds 1 task (${setting}), so a call is rejected while it is busy`;
  return `holds ${holds} tasks, 1 active and ${queueDepth} queued (${setting}), so a call is rejected while it is full`;
}

function remedy({ taskAcceptance, sufficientQueueDepth }: CallerOverflow): string {
  const depth = `lifecycle.queue_depth: ${sufficientQueueDepth}`;
  return taskAcceptance === 'queue' ? depth : `lifecycle.task_acceptance: queue and ${depth}`;
}
