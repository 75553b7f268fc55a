import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { callOverTcp, serveTcp } from './support/serving.ts';
import { createWorld, CREWLINE } from './support/world.ts';

async function served(...args) {
  const world = createWorld();
  const daemon = await serveTcp(world, args);
  await world.bus.join({ alias: 'ada', project: 'shop' });
  const issue = async (kind, name) => (await world.bus.createToken({ kind, name, projects: name && ['shop'] })).token;
  return { ...world, daemon, call: daemon.call, issue };
}

const OPERATOR_ONLY =
  `addVault removeVault serveVault vaultNotes vaultWork reportVault reportNote admitHandles importMail
  exportMail linkRoot unlinkRoot linkWork reportLink crossIn createToken tokens revokeToken prune serveWeb metrics stopDaemon`.split(
    /\s+/,
  );
const PEOPLE_ONLY =
  `pause overview log prompts answerPrompt nudge wakers setWakers addProject startCrew stopCrew superviseCrew reportCrew endMember
  serveLanding landingQueue reportLanding runAgent stopAgent timeline
  createSignInLink signIn devices revokeDevice stopWeb serveHelper helper askHelper answerAsHelper`.split(/\s+/);

test('every route of the OpenAPI document answers each kind of token as it should', async () => {
  const { call, issue } = await served();
  const tokens = {
    none: undefined,
    wrong: 'crewline_wrong',
    sender: await issue('sender', 'ci'),
    agent: await issue('agent', 'bot'),
    person: await issue('person', 'maya'),
    operator: await issue('operator'),
  };
  expect((await call('GET', '/openapi.json')).status).toBe(401);
  const { paths } = await (await call('GET', '/openapi.json', { token: tokens.operator })).json();
  const routes = Object.entries(paths).flatMap(([route, methods]) =>
    Object.entries(methods).map(([method, { operationId }]) => ({ route, method: method.toUpperCase(), operationId })),
  );
  expect(routes.length).toBeGreaterThan(75);

  function expected(kind, name) {
    if (['health', 'readiness'].includes(name)) return 200;
    if (kind === 'none' || kind === 'wrong') return 401;
    const isRefused = {
      sender: !['send', 'createTask'].includes(name),
      agent: [...OPERATOR_ONLY, ...PEOPLE_ONLY].includes(name),
      person: OPERATOR_ONLY.includes(name),
    }[kind];
    // The input is wrong on purpose, so a call that is let in does nothing.
    return isRefused ? 403 : ['metrics', 'daemonStatus'].includes(name) ? 200 : 400;
  }
  for (const [kind, token] of Object.entries(tokens)) {
    const answers = {};
    for (const { route, method, operationId } of routes) {
      const wrongly = ['GET', 'DELETE'].includes(method)
        ? { query: '?unknown=1' }
        : { query: '', body: { unknown: 1 } };
      const { status, text } = await call(method, route.replace(/\{\w+\}/g, 'x') + wrongly.query, {
        token,
        ...wrongly,
      });
      await text();
      answers[operationId] = status;
    }
    expect(answers, kind).toEqual(
      Object.fromEntries(routes.map(({ operationId: name }) => [name, expected(kind, name)])),
    );
  }
});

test('a token is printed once, kept and logged nowhere, and its revocation ends a follower', async () => {
  const world = await served('--log-requests');
  const { id, token } = await world.json([
    'token',
    'create',
    '--person',
    'maya',
    '--project',
    'shop',
    '--expires',
    '30d',
  ]);
  const laptop = createWorld();
  const env = { CREWLINE_URL: world.daemon.url, CREWLINE_TOKEN: token };
  const follower = laptop.start(['watch', '--after', '0'], { env });
  await laptop.json(['send', 'ada', 'a private zebra'], { env });
  await laptop.json(['search', 'zebra'], { env });
  await follower.printed(/maya sent/);
  expect(await laptop.failure(['whoami', '--as', 'ada'], { env })).toMatchObject({ exit: 5, code: 'beyond_token' });

  const listed = await world.run(['token', 'list']);
  expect(listed.stdout).toMatch(new RegExp(`${id} +person +maya +shop`));
  await world.json(['token', 'revoke', id]);
  expect(await follower.done).toMatchObject({ code: 5, stderr: expect.stringContaining('revoked') });
  expect(await world.failure(['token', 'revoke', id])).toMatchObject({ exit: 3 });
  expect(await world.failure(['token', 'create', '--operator', '--agent', 'bo'])).toMatchObject({ exit: 2 });

  await world.bus.daemon.stop();
  const { stderr: log } = await world.daemon.done;
  const files = fs.readdirSync(world.home, { withFileTypes: true }).filter((entry) => entry.isFile());
  const stored = files.map(({ name }) => fs.readFileSync(path.join(world.home, name), 'latin1'));
  expect([log, listed.stdout, ...stored].filter((text) => text.includes(token))).toEqual([]);
  expect(log).not.toContain('zebra');
  expect(
    log
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toContainEqual(expect.objectContaining({ operation: 'send', status: 200, tokenId: id, reqId: expect.any(String) }));
});

test('a web page is refused even with a token, and a refusal says how to authenticate', async () => {
  const { call, issue } = await served();
  const token = await issue('operator');
  for (const [method, headers] of [
    ['GET', { origin: 'https://example.com' }],
    ['OPTIONS', { origin: 'null', 'access-control-request-method': 'POST' }],
    ['GET', { 'sec-fetch-site': 'cross-site' }],
  ]) {
    const { status, response } = await call(method, '/v1/agents', { token, headers });
    expect([status, response.headers['access-control-allow-origin']]).toEqual([403, undefined]);
  }
  const { response } = await call('GET', '/v1/me', { headers: { 'crewline-agent': 'user', 'x-request-id': 'mine-1' } });
  expect(response.headers).toMatchObject({ 'www-authenticate': 'Bearer', 'x-request-id': 'mine-1' });
});

test("each token has its own limits, and the socket's callers have none", async () => {
  const { call, issue, bus, event } = await served('--rate-limit', '1', '--connection-limit', '1');
  const [busy, waiting] = [await issue('agent', 'bot'), await issue('agent', 'ada')];
  const answers = await Promise.all(Array.from({ length: 30 }, () => call('GET', '/v1/me', { token: busy })));
  const limited = answers.filter(({ status }) => status === 429);
  expect((await Promise.all(limited.map(({ text }) => text()))).join()).toContain('1 calls a second');
  expect(limited.every(({ response }) => /^[1-5]$/.test(response.headers['retry-after']))).toBe(true);

  const wait = call('GET', '/v1/inbox?wait=60', { token: waiting });
  await event({ type: 'agent.presence', alias: 'ada' });
  expect(await (await call('GET', '/v1/me', { token: waiting })).text()).toContain('1 open calls');
  await Promise.all(Array.from({ length: 10 }, () => bus.send({ to: ['ada'], body: 'hi' })));
  expect((await wait).status).toBe(200);
});

test('metrics show rates, latencies, the backlog and waiters', async () => {
  const { call, issue, bus, event } = await served();
  const token = await issue('operator');
  await bus.send({ to: ['user'], body: 'hi' }, { caller: { agent: 'ada' } });
  const wait = bus.inbox({ wait: 60 }, { caller: { agent: 'ada' } });
  await event({ type: 'agent.presence', alias: 'ada' });
  const scrape = async () => (await call('GET', '/metrics', { token })).text();
  await expect.poll(scrape).toContain('\ncrewline_waiters 1\n');
  const text = await scrape();
  expect(text).toContain('crewline_requests_total{operation="send",status="200"} 1\n');
  expect(text).toContain('crewline_request_duration_seconds_count{operation="send"} 1\n');
  expect(text).toContain('\ncrewline_unread_messages 1\n');
  expect(Number(/^crewline_oldest_unread_age_seconds (.*)/m.exec(text)[1])).toBeGreaterThan(0);
  await bus.send({ to: ['ada'], body: 'hi' });
  await wait;
});

test('a reader that stops reading is dropped, and goes on from its last event without a gap', async () => {
  const world = await served('--log-requests');
  const subject = 'x'.repeat(1000);
  await Promise.all(Array.from({ length: 800 }, () => world.bus.send({ to: ['ada'], subject, body: 'hi' })));
  const { position: end } = await world.bus.journal({});
  const positions = [];
  for await (const { position } of world.bus.events({ after: 0 })) {
    if (positions.push(position) === 1) await world.daemon.printed(/"operation":"events"/, 'stderr');
    if (position === end) break;
  }
  expect(positions).toEqual(Array.from({ length: end }, (_, index) => index + 1));
});

test('crewlined serves TLS by its config.json, a variable outranks that, and a flag outranks both', async () => {
  const world = createWorld();
  const [tlsCert, tlsKey] = ['bus.crt', 'bus.key'].map((name) => path.join(world.root, name));
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=bus -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-out', tlsCert, '-keyout', tlsKey], { stdio: 'pipe' });
  fs.mkdirSync(world.home);
  fs.writeFileSync(
    path.join(world.home, 'config.json'),
    JSON.stringify({ daemon: { listen: 'in the file', tlsCert, tlsKey } }),
  );
  const env = { CREWLINE_LISTEN: 'in a variable' };
  expect((await world.failure(['daemon', 'start'])).message).toContain('"in the file"');
  expect((await world.failure(['daemon', 'start'], { env })).message).toContain('"in a variable"');

  const daemon = world.launch(`${CREWLINE}d`, ['--json', '--listen', '127.0.0.1:0'], { env });
  const { url } = JSON.parse(await daemon.printed(/\n/));
  expect(url).toMatch(/^https:/);
  expect(await (await callOverTcp('GET', `${url}/readyz`, { ca: fs.readFileSync(tlsCert) })).json()).toEqual({
    ok: true,
  });
  const taken = await createWorld().failure(['daemon', 'run', '--listen', new URL(url).host]);
  expect(taken).toMatchObject({ exit: 1, code: 'listen_failed' });
});

test.each([
  ['--listen 0.0.0.0:0', '--insecure-http'],
  ['--listen [::]:0', '--insecure-http'],
  ['--listen 7411', 'HOST:PORT'],
  ['--listen 127.0.0.1:0 --tls-cert a', 'both'],
  ['--listen 127.0.0.1:0 --tls-cert /dev/null --tls-key /dev/null', 'empty'],
  ['--rate-limit 0', 'whole number'],
])('daemon run %s is refused', async (args, hint) => {
  expect(await createWorld().failure(['daemon', 'run', ...args.split(' ')])).toMatchObject({
    exit: 2,
    message: expect.stringContaining(hint),
  });
});
