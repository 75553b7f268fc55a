const UNITS = [
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['m', 60_000],
  ['s', 1000],
] as const;

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** Such as 5m, or `now`. */
export function age(time: string, now = Date.now()): string {
  const elapsed = now - Date.parse(time);
  const [unit, size] = UNITS.find(([, ms]) => elapsed >= ms) ?? [];
  return size === undefined ? 'now' : `${Math.floor(elapsed / size)}${unit}`;
}

export function ago(time: string): string {
  return age(time).replace(/^\d.*/, '$& ago');
}

export function timeSince(start: string, time: string): string {
  return duration(Math.max(0, Date.parse(time) - Date.parse(start)));
}

/** To the millisecond while that matters, and then in its two largest units. */
export function duration(elapsed: number): string {
  const index = UNITS.findIndex(([, ms]) => elapsed >= ms);
  const [large, small] = [UNITS[index], UNITS[index + 1]];
  if (!large) return `${elapsed}ms`;
  if (!small) return `${(Math.floor(elapsed / 100) / 10).toFixed(1)}s`;
  return `${Math.floor(elapsed / large[1])}${large[0]}${twoDigits(Math.floor((elapsed % large[1]) / small[1]))}${small[0]}`;
}

// In local time, and by hand: loading Intl takes longer than a whole command.

export function clockTime(time: string): string {
  const date = new Date(time);
  return [date.getHours(), date.getMinutes(), date.getSeconds()].map(twoDigits).join(':');
}

export function dateAndTime(time: string): string {
  const date = new Date(time);
  return `${[date.getFullYear(), date.getMonth() + 1, date.getDate()].map(twoDigits).join('-')} ${clockTime(time)}`;
}

/** To the minute, and with its date unless that is today's. */
export function localTime(time: string): string {
  const full = dateAndTime(time).slice(0, -3);
  return new Date(time).toDateString() === new Date().toDateString() ? full.slice(-5) : full;
}

/** The bus does not know its reader's time zone, so a sentence of its own has its times in UTC. This converts them. */
export function withLocalTimes(sentence: string): string {
  return sentence.replace(/(\d{4}-\d\d-\d\d) (\d\d:\d\d) UTC/g, (_, day: string, time: string) =>
    localTime(`${day}T${time}:00Z`),
  );
}
