import path from 'node:path';

/** `bus.LABEL.db` for `bus.db`. */
export function besideDatabase(file: string, label: string): string {
  const { dir, name, ext } = path.parse(file);
  return path.join(dir, `${name}.${label}${ext}`);
}

/** Where a restore keeps what it replaces. */
export function replacedName(file: string, now: Date): string {
  return besideDatabase(file, `replaced-${now.toISOString().replace(/[-:]/g, '')}`);
}
