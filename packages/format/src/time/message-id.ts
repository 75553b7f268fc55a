import { randomInt } from 'node:crypto';
import { isoString } from './timestamp.ts';

/**
 * An id in AMQ's shape, `2027-01-31T09-30-00.250Z_pid42_1f0c77a3`.
 *
 * The last part is random, not counted: people type it as a short id, and a slip must not name the next message.
 */
export function newMessageId(now: Date): string {
  const random = randomInt(2 ** 32)
    .toString(16)
    .padStart(8, '0');
  return `${isoString(now).replaceAll(':', '-')}_pid${process.pid}_${random}`;
}
