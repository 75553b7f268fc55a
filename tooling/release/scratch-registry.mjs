// A Verdaccio on loopback. It has no uplink, so nothing that it is asked or given goes further.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from './command.mjs';

/** The newest that runs on Node 20. */
export const VERDACCIO = 'verdaccio@6.8.0';

const HOST = '127.0.0.1';
const START_LIMIT_MS = 60_000;
const CONFIG = {
  storage: './storage',
  auth: { htpasswd: { file: './htpasswd' } },
  packages: { '**': { access: '$all', publish: '$authenticated' } },
  web: { enable: false },
  log: { type: 'stdout', format: 'pretty', level: 'error' },
};

async function freePort() {
  const server = net.createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = /** @type {net.AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}

/**
 * @param {string} url
 * @param {import('node:child_process').ChildProcess} server
 */
async function untilAnswering(url, server) {
  const signal = AbortSignal.timeout(START_LIMIT_MS);
  while (server.exitCode === null && !signal.aborted) {
    const answer = await fetch(`${url}-/ping`, { signal }).catch(() => undefined);
    if (answer?.ok) return;
    await sleep(200);
  }
  throw new Failure('Verdaccio did not start. See its output above.');
}

/** @param {string} url */
async function issueToken(url) {
  const answer = await fetch(`${url}-/user/org.couchdb.user:rehearsal`, {
    method: 'PUT',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: 'rehearsal', password: randomUUID() }),
  });
  if (!answer.ok) throw new Failure(`Verdaccio refused to add a user: ${await answer.text()}`);
  return /** @type {{ token: string }} */ (await answer.json()).token;
}

/**
 * @param {string} folder Where it keeps its files.
 * @param {NodeJS.ProcessEnv} env With `verdaccio` on its PATH.
 */
export async function startRegistry(folder, env) {
  const config = path.join(folder, 'verdaccio.yaml');
  fs.writeFileSync(config, JSON.stringify(CONFIG));
  const url = `http://${HOST}:${await freePort()}/`;
  const server = spawn('verdaccio', ['--config', config, '--listen', url], { env, stdio: ['ignore', 2, 2] });
  const exited = once(server, 'exit');
  async function stop() {
    server.kill();
    await exited;
  }
  try {
    await untilAnswering(url, server);
    return { url, token: await issueToken(url), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
