export const PRIORITY_URGENT = 'urgent';
export const PRIORITY_NORMAL = 'normal';
export const PRIORITY_LOW = 'low';

/** Most pressing first. */
export const PRIORITIES = [PRIORITY_URGENT, PRIORITY_NORMAL, PRIORITY_LOW] as const;

export type Priority = (typeof PRIORITIES)[number];

/** A message needs no priority, so an empty or absent one is valid too. */
export function isValidPriority(priority: string | undefined): priority is Priority | '' | undefined {
  return !priority || PRIORITIES.some((known) => known === priority);
}

/** A copy of {@link PRIORITIES} that the caller may change. */
export function validPriorities(): Priority[] {
  return [...PRIORITIES];
}
