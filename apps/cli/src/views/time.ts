const UNITS = [
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['m', 60_000],
  ['s', 1000],
] as const;

const twoDigits = (value: number): string => String(value).padStart(2, '0');

export function ago(time: string, now = Date.now()): string {
  const elapsed = now - Date.parse(time);
  const [unit, size] = UNITS.find(([, ms]) => elapsed >= ms) ?? [];
  return size === undefined ? 'now' : `${Math.floor(elapsed / size)}${unit} ago`;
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
