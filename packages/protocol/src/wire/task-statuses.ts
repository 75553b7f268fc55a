/** A task with one of these has a holder, and a lease. */
export const HELD_STATUSES = ['claimed', 'needs_input', 'blocked'] as const;
export const FINAL_STATUSES = ['completed', 'failed', 'declined', 'cancelled'] as const;
export const TASK_STATUSES = ['open', ...HELD_STATUSES, ...FINAL_STATUSES] as const;

export type TaskStatus = (typeof TASK_STATUSES)[number];

export function isFinalStatus(status: TaskStatus): boolean {
  return FINAL_STATUSES.some((final) => final === status);
}
