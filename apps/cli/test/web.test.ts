import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { mockEndpoint } from '@crewline/notifier/testing';
import { expect, onTestFinished, test } from 'vitest';
import { reportingAgent } from './support/reporting.ts';
import { callOverTcp } from './support/serving.ts';
import { teamBus } from './support/team.ts';
import { worldWith } from './support/world.ts';

const TOKEN = 'a-token-of-a-browser'.padEnd(40, '0');

/** Does what the page does with a link. */
async function signIn(link, { via, headers } = {}) {
  const [base, code] = link.split('#/sign-in/');
  const call = (method, route, more) =>
    callOverTcp(method, (via ?? base) + route, { token: TOKEN, ...more, headers: { ...headers, ...more?.headers } });
  expect((await call('POST', 'v1/devices', { token: code, body: { token: TOKEN, name: 'Test' } })).status).toBe(200);
  return { base, code, call, statusOf: async (...args) => (await call('GET', ...args)).status };
}

test('nothing listens until web is used, then only loopback does, across restarts, until web stop', async () => {
  const world = await worldWith();
  expect(fs.existsSync(path.join(world.home, 'web'))).toBe(false);
  const { url } = await world.json(['web', '--no-open']);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#\/sign-in\//);
  const { base, code, statusOf } = await signIn(url);
  await expect(callOverTcp('GET', base.replace('.0.1:', '.0.2:'))).rejects.toThrow('ECONNREFUSED');

  await world.json(['daemon', 'stop']);
  await world.json(['daemon', 'start']);
  expect(await statusOf('v1/overview')).toBe(200);
  await expect.poll(async () => (await world.bus.helper({})).isRunning, { timeout: 30_000 }).toBe(true);
  expect((await world.json(['web', 'list'])).devices).toMatchObject([{ name: 'Test', url: base }]);

  expect(await world.json(['web', 'stop'])).toEqual({ signedOut: 1 });
  expect((await world.bus.helper({})).isRunning).toBe(false);
  await world.json(['daemon', 'stop']);
  await world.json(['daemon', 'start']);
  await expect(statusOf('')).rejects.toThrow('ECONNREFUSED');
  const logs = ['daemon.log', 'web/helper.log'].map((log) => fs.readFileSync(path.join(world.home, log), 'utf8'));
  expect(logs[0]).toContain('signIn');
  expect(logs.join()).not.toMatch(new RegExp(`${code}|${TOKEN}`));
});

test("the station's port takes only a browser's token, from its own origin and host", async () => {
  const world = await worldWith();
  const { base, call, statusOf } = await signIn((await world.json(['web', '--no-open'])).url);
  const { headers } = (await call('GET', '', { token: undefined })).response;
  expect(headers['content-security-policy']).toMatch(/default-src 'none';script-src 'self';.*frame-ancestors 'none'/);
  expect(headers['set-cookie']).toBeUndefined();

  expect(
    await statusOf('v1/overview', { headers: { origin: new URL(base).origin, 'sec-fetch-site': 'same-origin' } }),
  ).toBe(200);
  const { token: operators } = await world.bus.createToken({ kind: 'operator' });
  for (const wrong of [
    { token: undefined },
    { token: undefined, headers: { cookie: `token=${TOKEN}` } },
    { token: operators },
    { headers: { origin: 'http://127.0.0.1:3000' } },
    { headers: { origin: 'null' } },
    { headers: { 'sec-fetch-site': 'same-site' } },
    { headers: { host: 'rebound.example.test' } },
  ])
    expect(await statusOf('v1/overview', wrong), JSON.stringify(wrong)).toBe(403);
  expect(await statusOf('', { token: undefined, headers: { host: 'rebound.example.test' } })).toBe(403);
  for (const route of ['metrics', 'v1/daemon', 'v1/tokens']) expect(await statusOf(route), route).toBe(403);
  expect((await call('DELETE', 'v1/daemon')).status).toBe(403);
  expect(await statusOf('assets/%2e%2e%2fcrewline.cjs')).toBe(404);
});

test('a port that is taken costs the agents nothing, and moving away from it signs its browsers out', async () => {
  const world = await worldWith();
  const { base } = await signIn((await world.json(['web', '--no-open'])).url);
  await world.json(['daemon', 'stop']);
  const squatter = net.createServer().listen(new URL(base).port, '127.0.0.1');
  onTestFinished(() => void squatter.close());
  await once(squatter, 'listening');
  await world.json(['join', 'ada']);
  expect((await world.failure(['web', '--no-open'])).message).toContain('crewline web --port PORT');

  const free = net.createServer().listen(0, '127.0.0.1');
  await once(free, 'listening');
  const { port } = free.address();
  await once(free.close(), 'close');
  expect((await world.json(['web', '--no-open', '--port', String(port)])).url).toContain(`:${port}/`);
  expect((await world.json(['web', 'list'])).devices).toEqual([]);
});

test('the browser is given a private file, and the link is on no command line', async () => {
  const world = await worldWith();
  const [browser, opened] = ['browser', 'opened'].map((name) => path.join(world.root, name));
  fs.writeFileSync(browser, `#!/bin/sh\necho "$@" > ${opened}.new && mv ${opened}.new ${opened}\n`, { mode: 0o755 });
  const { url } = await world.json(['web'], { env: { BROWSER: browser } });
  await expect.poll(() => fs.existsSync(opened), { timeout: 30_000 }).toBe(true);
  const file = fs.readFileSync(opened, 'utf8').trim();
  expect([fs.readFileSync(file, 'utf8').includes(url), fs.statSync(file).mode & 0o777]).toEqual([true, 0o600]);
});

test('web is refused in any conversation, and for an agent', async () => {
  const world = await worldWith('ada');
  for (const args of [
    ['web', '--no-open'],
    ['web', 'pair', 'https://a.example.test'],
  ]) {
    expect((await world.failure(args, { env: { CODEX_THREAD_ID: 'one', CODEX_SESSION_ID: 'one' } })).code).toBe(
      'operator_only',
    );
    expect((await world.failure([...args, '--as', 'ada'])).code).toBe('operator_only');
  }
  expect(fs.existsSync(path.join(world.home, 'web/port'))).toBe(false);
});

test('a phone pairs by a QR code through a tunnel, and a notification then links to its card', async () => {
  const world = await worldWith();
  const { details } = await world.failure(['web', 'pair']);
  expect((await world.failure(['web', 'pair', 'http://laptop.example.test'])).message).toContain('no https:// address');
  const { stdout } = await world.run(['web', 'pair', 'https://laptop.example.test']);
  expect(stdout).toMatch(new RegExp(`(█[█▀▄ ]+█\\n){15}[^]*must lead to ${details.local}`));
  const headers = { host: 'laptop.example.test', origin: 'https://laptop.example.test' };
  const { statusOf } = await signIn(/https:\S+/.exec(stdout)[0], { via: details.local, headers });
  expect(await statusOf('', { token: undefined })).toBe(200);
  expect((await world.json(['web', 'pair'])).url).toContain('https://laptop.example.test/#/sign-in/');

  const [ntfy, slack] = [await mockEndpoint(), await mockEndpoint()];
  const notifications = [{ url: ntfy.url }, { url: slack.url, format: 'slack' }];
  fs.writeFileSync(path.join(world.home, 'config.json'), JSON.stringify({ notifications }));
  const id = await (await reportingAgent(world, 'bo')).ask({ text: 'ls' });
  const link = `https://laptop.example.test/#/needs/prompt%20${id}`;
  expect((await ntfy.received(1)).headers.click).toBe(link);
  expect(JSON.parse((await slack.received(1)).body).text).toContain(`\n${link}`);
});

test("a team's address shows no page until somebody has made a link", async () => {
  const team = await teamBus();
  expect((await callOverTcp('GET', team.url)).status).toBe(401);
  await (await team.clientOf('maya')).createSignInLink({ url: team.url });
  expect((await callOverTcp('GET', team.url)).status).toBe(200);
});
