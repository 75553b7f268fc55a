import fs from 'node:fs';
import { readSmallFile } from './files/read-small-file.ts';
import { writeAtomically } from './files/write-atomically.ts';
import type { Home } from './locate-home.ts';

/** The PostgreSQL database that last held this home's bus, without its password. */
export function readPostgresMarker({ postgresMarker }: Home): string | undefined {
  return fs.existsSync(postgresMarker) ? readSmallFile(postgresMarker).trim() : undefined;
}

export function markOnPostgres(home: Home, description: string): void {
  if (readPostgresMarker(home) !== description) writeAtomically(home.postgresMarker, `${description}\n`);
}
