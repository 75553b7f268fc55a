// A PostgreSQL server for tests and benchmarks: in a temporary folder, and on a socket there and nowhere else.
import { execFile, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';

const DEBIAN = '/usr/lib/postgresql';

/** Debian keeps the server's programs off the PATH. */
function programFolder() {
  const versions = fs.existsSync(DEBIAN) ? fs.readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [...(process.env.PATH ?? '').split(':'), ...versions.map((name) => path.join(DEBIAN, name, 'bin'))];
  const folder = folders.find((one) => fs.existsSync(path.join(one, 'initdb')));
  if (!folder)
    throw new Error("PostgreSQL's initdb was not found. Install the server, or put its programs on the PATH.");
  return folder;
}

/** The server refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (/** @type {string} */ which) => Number(execFileSync('id', [which, 'postgres'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** @param {string[]} settings Lines for postgresql.conf. */
export async function startCluster(settings = []) {
  const programs = programFolder();
  const user = owner();
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'pg-'));
  const data = path.join(folder, 'data');
  if (user) fs.chownSync(folder, user.uid, user.gid);

  const run = (/** @type {string} */ program, /** @type {string[]} */ ...args) =>
    promisify(execFile)(path.join(programs, program), ['-D', data, ...args], {
      ...user,
      cwd: folder,
      env: { PATH: process.env.PATH, LC_ALL: 'C' },
    });
  const start = () => run('pg_ctl', 'start', '--wait', '--log', path.join(folder, 'log'));
  /** @param {'fast' | 'immediate'} mode `immediate` is a crash. */
  const stop = (mode) => run('pg_ctl', 'stop', '--wait', '--mode', mode);
  async function remove() {
    if (fs.existsSync(path.join(data, 'postmaster.pid'))) await stop('immediate');
    fs.rmSync(folder, { recursive: true });
  }

  try {
    await run('initdb', '--username=crewline', '--auth=trust', '--encoding=UTF8', '--no-sync');
    const lines = ["listen_addresses = ''", `unix_socket_directories = '${folder}'`, ...settings];
    fs.appendFileSync(path.join(data, 'postgresql.conf'), `${lines.join('\n')}\n`);
    await start();
  } catch (error) {
    await remove();
    throw error;
  }
  return { url: `postgres://crewline@/postgres?host=${folder}`, data, start, stop, remove };
}
