// A PgBouncer for tests, on a socket in a temporary folder.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { findProgram, serverFolder } from './programs.mjs';

/**
 * @param {{ folder: string }} cluster
 * @param {Record<string, string | number>} settings For pgbouncer.ini.
 */
export async function startPooler(cluster, settings) {
  const program = findProgram('pgbouncer');
  const { folder, user } = serverFolder();
  const [config, users] = [path.join(folder, 'pgbouncer.ini'), path.join(folder, 'users')];
  const all = { unix_socket_dir: folder, listen_port: 5432, auth_type: 'trust', auth_file: users, ...settings };
  const lines = Object.entries(all).map(([name, value]) => `${name} = ${value}`);
  fs.writeFileSync(users, '"crewline" "hunter2"\n');
  fs.writeFileSync(config, `[databases]\npostgres = host=${cluster.folder}\n[pgbouncer]\n${lines.join('\n')}\n`);

  const child = spawn(program, [config], { ...user, cwd: folder, env: {}, stdio: ['ignore', 'ignore', 'pipe'] });
  const closed = once(child, 'close').finally(() => fs.rmSync(folder, { recursive: true }));
  await new Promise((resolve, reject) => {
    let log = '';
    child.stderr.on('data', (chunk) => {
      log += chunk;
      if (log.includes('process up')) resolve(undefined);
    });
    closed.then(() => reject(new Error(`PgBouncer did not start:\n${log}`)), reject);
  });
  return {
    url: `postgres://crewline@/postgres?host=${folder}`,
    async remove() {
      child.kill('SIGKILL');
      await closed;
    },
  };
}
