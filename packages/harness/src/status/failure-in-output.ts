import type { Failure } from '@crewline/protocol/wire';

const MINUTE_MS = 60_000;

/** The first that matches counts. */
const SIGNS: [Failure['reason'], RegExp][] = [
  [
    'usage_limit',
    /hit your [\w -]{0,30}limit|usage limit|(error|status|rejected)\W{1,3}429\b|RESOURCE_EXHAUSTED|exhausted your|exceeded your current quota|^429\b/im,
  ],
  ['sign_in', /run \/login|invalid api key|not logged in|(error|status|HTTP)\W{1,3}401\b|^401\b/im],
  [
    'error',
    /API Error\W{1,3}(5\d\d|connection|unable to connect|request timed out)|(status|last error)\W{1,3}5\d\d\b|^5\d\d: |overloaded|high demand|stream disconnected/im,
  ],
];

const RESET =
  /(?:resets|try again at) (?:(?<month>[a-z]{3}) (?<day>\d{1,2})(?:st|nd|rd|th)?,? (?:\d{4},? )?(?:at )?)?(?<hour>\d{1,2})(?::(?<minute>\d\d))?\s?(?<half>[ap])m/i;

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** Why a headless turn failed, by the last lines that it printed. Undefined unless its model is to blame. */
export function failureInOutput(output: string, now: number): Failure | undefined {
  const reason = SIGNS.find(([, sign]) => sign.test(output))?.[0];
  return reason && { reason, until: reason === 'usage_limit' ? limitEndIn(output, now) : undefined };
}

/** Harnesses print the time in this machine's zone, and without its seconds. */
function limitEndIn(output: string, now: number): number | undefined {
  const groups: Partial<Record<string, string>> | undefined = RESET.exec(output)?.groups;
  if (!groups) return undefined;
  const { month, day, hour, minute = '0', half = '' } = groups;
  const end = new Date(now);
  if (month !== undefined) end.setMonth(MONTHS.indexOf(month.toLowerCase()), Number(day));
  end.setHours((Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0), Number(minute) + 1, 0, 0);
  if (end.getTime() > now) return end.getTime();

  // A time that has only just passed means that the clocks differ, and not that the limit lasts until tomorrow.
  if (now - end.getTime() < 60 * MINUTE_MS) return undefined;
  return month === undefined ? end.setDate(end.getDate() + 1) : end.setFullYear(end.getFullYear() + 1);
}
