// A PostgreSQL server for tests and benchmarks: in a temporary folder, and by default on a socket there and nowhere else.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { findProgram, serverFolder } from './programs.mjs';

/**
 * @param {string[]} settings Lines for postgresql.conf.
 * @param {Record<string, string>} files More files for the data folder, by name.
 */
export async function startCluster(settings = [], files = {}) {
  const programs = path.dirname(findProgram('initdb'));
  const { folder, user } = serverFolder();
  const data = path.join(folder, 'data');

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
    for (const [name, text] of Object.entries(files)) {
      fs.writeFileSync(path.join(data, name), text, { mode: 0o600 });
      if (user) fs.chownSync(path.join(data, name), user.uid, user.gid);
    }
    await start();
  } catch (error) {
    await remove();
    throw error;
  }
  return { url: `postgres://crewline@/postgres?host=${folder}`, folder, data, start, stop, remove };
}
