/** A task with one of these has a holder, and a lease. */
export const HELD_STATUSES = ['claimed', 'needs_input', 'blocked'] as const;
/** Its holder has completed it, and it waits for a reviewer or a lander. It has no lease. */
export const SUBMITTED_STATUSES = ['in_review', 'landing'] as const;
export const FINAL_STATUSES = ['completed', 'failed', 'declined', 'cancelled'] as const;
export const TASK_STATUSES = ['open', ...HELD_STATUSES, ...SUBMITTED_STATUSES, ...FINAL_STATUSES] as const;

export type TaskStatus = (typeof TASK_STATUSES)[number];

export function isFinalStatus(status: TaskStatus): boolean {
  return FINAL_STATUSES.some((final) => final === status);
}

export function isSubmittedStatus(status: TaskStatus): boolean {
  return SUBMITTED_STATUSES.some((submitted) => submitted === status);
}
