import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const DEBIAN = '/usr/lib/postgresql';

/**
 * Debian keeps these programs off the PATH.
 * @param {string} name
 */
export function findProgram(name) {
  const versions = fs.existsSync(DEBIAN) ? fs.readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(':'),
    ...versions.map((version) => path.join(DEBIAN, version, 'bin')),
    '/usr/sbin',
  ];
  const program = folders.map((folder) => path.join(folder, name)).find((file) => fs.existsSync(file));
  if (!program) throw new Error(`${name} was not found. Install PostgreSQL and PgBouncer, or put them on the PATH.`);
  return program;
}

/** A temporary folder, and the user who owns it and runs the server: PostgreSQL and PgBouncer refuse to be root. */
export function serverFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'pg-'));
  if (process.getuid?.() !== 0) return { folder };
  const id = (/** @type {string} */ which) => Number(execFileSync('id', [which, 'postgres'], { encoding: 'utf8' }));
  const user = { uid: id('-u'), gid: id('-g') };
  fs.chownSync(folder, user.uid, user.gid);
  return { folder, user };
}
