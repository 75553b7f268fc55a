import { isoString } from './timestamp.ts';

let serial: number | undefined;

/**
 * An id in AMQ's shape, `2027-01-31T09-30-00.250Z_pid42_1f0c77a3`. It is unique but not secret.
 *
 * The last part counts up from a random start. Fresh random digits would sooner or later repeat within a busy
 * millisecond, and would shuffle that millisecond's messages, since equal times are ordered by id.
 */
export function newMessageId(now: Date): string {
  serial = ((serial ?? randomStart()) + 1) >>> 0;
  return `${isoString(now).replaceAll(':', '-')}_pid${process.pid}_${serial.toString(16).padStart(8, '0')}`;
}

/** In the lower half of the range, so two billion ids come before the count wraps. */
function randomStart(): number {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return random >>> 1;
}
