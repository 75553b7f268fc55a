import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { createClient } from '@crewline/client';
import { onTestFinished } from 'vitest';
import { createWorld } from './world.ts';

export const SHOP = { key: 'git.example/acme/shop', name: 'shop' };

export function makeRepository({ env }, folder, origin) {
  fs.mkdirSync(folder, { recursive: true });
  execFileSync('git', ['init', '-q', folder], { env });
  execFileSync('git', ['-C', folder, 'remote', 'add', 'origin', `https://${origin}.git`], { env });
  return folder;
}

function makeCertificate({ root }) {
  const [cert, key] = ['crt', 'key'].map((ending) => path.join(root, `bus.${ending}`));
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=bus -addext subjectAltName=IP:127.0.0.1`;
  execFileSync('openssl', [...request.split(' '), '-out', cert, '-keyout', key], { stdio: 'ignore' });
  return { cert, key };
}

/** An operator's world, whose daemon also serves a loopback port. */
export async function teamBus({ hasTls = false, flags = [] } = {}) {
  const world = createWorld();
  const { cert, key } = hasTls ? makeCertificate(world) : {};
  const tls = hasTls ? ['--tls-cert', cert, '--tls-key', key] : [];
  const daemon = world.start(['daemon', 'run', '--listen', '127.0.0.1:0', '--json', ...tls, ...flags]);
  const { url } = JSON.parse(await daemon.printed(/\n/));
  const issue = (name, projects = ['shop'], kind = 'person') => world.bus.createToken({ kind, name, projects });
  return {
    ...world,
    daemon,
    url,
    cert,
    issue,
    /** A client of another teammate, in the project. */
    async clientOf(name) {
      const remote = { url, token: (await issue(name)).token, ca: cert && fs.readFileSync(cert, 'utf8') };
      return createClient({ remote, caller: { project: SHOP } });
    },
  };
}

/** Makes this world maya's machine: its folder is a clone of the project, and she has logged in. */
export async function logIn(team, world = createWorld(), url = team.url) {
  makeRepository(world, world.project, SHOP.key);
  const { id, token } = await team.issue('maya');
  const login = await world.json(['login', url, ...(team.cert ? ['--ca', team.cert] : [])], { input: `${token}\n` });
  return { ...world, login, id, token, hasLocalBus: () => fs.existsSync(path.join(world.home, 'bus.db')) };
}

/** A proxy before the daemon. Its `meddle` may change a request, or answer it and give true. */
export async function proxyTo({ url }) {
  const proxy = { requests: [], meddle: () => false };
  const server = http.createServer((request, response) => {
    const { method, headers } = request;
    proxy.requests.push({ method, path: request.url, headers, at: performance.now() });
    if (proxy.meddle(request, response)) return;
    const onward = http.request(url + request.url, { method, headers, agent: false }, (answer) =>
      answer.on('error', () => response.destroy()).pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
    response.on('close', () => response.writableFinished || onward.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return Object.assign(proxy, { url: `http://127.0.0.1:${server.address().port}` });
}
