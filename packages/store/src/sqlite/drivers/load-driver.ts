import { BusError } from '@crewline/protocol/wire';
import { canLoadBetterSqlite, loadBetterSqlite } from './better-sqlite.ts';
import type { Driver } from './driver.ts';
import { loadPhotostructureSqlite } from './photostructure-sqlite.ts';

let loaded: Driver | undefined;

/** Gives better-sqlite3 where it loads. The slower driver serves a Node before 22.14 and a glibc before 2.34. */
export function loadDriver(): Driver {
  return (loaded ??= firstThatLoads([...(canLoadBetterSqlite() ? [loadBetterSqlite] : []), loadPhotostructureSqlite]));
}

function firstThatLoads(loaders: (() => Driver)[]): Driver {
  let cause: unknown;
  for (const load of loaders) {
    try {
      return load();
    } catch (error) {
      cause = error;
    }
  }
  const reason = (cause instanceof Error ? cause.message : String(cause)).replace(/\s+/g, ' ').trim();
  throw new BusError(
    'storage_failed',
    `The native driver for SQLite does not load (${reason}). Reinstall Crewline, which runs on x64 and arm64 under macOS, or Linux with musl or glibc 2.29 or later.`,
    {},
    { cause },
  );
}
