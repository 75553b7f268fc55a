import { PRIORITIES, type Priority } from '@crewline/format';
import { BusError, quote } from '@crewline/protocol';

const WORDS = new Map<string, Priority>([
  ...PRIORITIES.map((priority) => [priority, priority] as const),
  ['critical', 'urgent'],
  ['highest', 'urgent'],
  ['high', 'urgent'],
  ['medium', 'normal'],
  ['lowest', 'low'],
]);

/** The priority that a person wrote in a file. Numbers are refused, since tools disagree on which end is urgent. */
export function priorityNamed(written: string | undefined): Priority {
  const priority = written === undefined ? 'normal' : WORDS.get(written.trim().toLowerCase());
  if (priority) return priority;
  throw new BusError(
    'invalid_priority',
    `${quote(written ?? '')} is not a priority. Use one of ${PRIORITIES.join(', ')}.`,
  );
}
