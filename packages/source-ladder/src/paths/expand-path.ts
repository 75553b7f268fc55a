import path from 'node:path';

/** The absolute path that this one means, with `<HOME>` and a leading `~` filled in. */
export function expandPath(raw: string, { home, cwd }: { home: string; cwd: string }): string {
  return path.resolve(
    cwd,
    raw.replace(/<HOME>|^~(?=\/|$)/g, () => home),
  );
}
