import fs from 'node:fs';
import path from 'node:path';
import { createClient } from '@crewline/client';
import { describe, expect, test } from 'vitest';
import { IDLE, worldWithCrew } from './support/crews.ts';
import { openConversation, startHarness } from './support/harnesses.ts';
import { logIn, makeRepository, proxyTo, SHOP, teamBus } from './support/team.ts';
import { onTerminal } from './support/terminal.ts';
import { hasTmux, openStation } from './support/tmux.ts';
import { createWorld } from './support/world.ts';

const loginsOf = ({ home }) => path.join(home, 'logins.json');
const codesOf = ({ findings }) => findings.map(({ code }) => code);

describe('login', () => {
  test("moves its token's project to the bus, leaves a namesake and the daemon commands local, and is undone", async () => {
    const team = await teamBus();
    const maya = await logIn(team);
    expect(maya.login).toMatchObject({ bus: team.url, name: 'maya', projects: [{ name: 'shop' }], appliesHere: true });
    expect(fs.statSync(loginsOf(maya)).mode & 0o777).toBe(0o600);
    expect(await maya.json(['whoami'])).toMatchObject({ agent: { alias: 'maya' }, bus: team.url });
    expect((await maya.json(['join', 'ada'])).agent.owner).toBe('maya');
    expect(await maya.json(['daemon', 'stop'])).toMatchObject({ running: false });
    expect((await maya.run(['agents'])).stdout).toMatch(/OWNER[^]*ada +shop +maya[^]*maya +\(person\)/);
    expect(maya.hasLocalBus()).toBe(false);

    // A token that is still exported stays with its own bus.
    const other = makeRepository(maya, path.join(maya.root, 'own', 'shop'), 'git.example/maya/shop');
    const there = await maya.run(['whoami'], { cwd: other, env: { CREWLINE_TOKEN: maya.token } });
    expect(there.stdout).toMatch(/^user .*\nOn the local bus\n$/);

    expect(await maya.json(['logout'])).toMatchObject({ bus: team.url });
    expect(await maya.json(['whoami'])).toMatchObject({ agent: { alias: 'user' }, bus: 'local' });
    expect(fs.existsSync(loginsOf(maya))).toBe(false);
  });

  test('stores nothing for a bad token, an exposed address or a project of another bus', async () => {
    const team = await teamBus();
    const [maya, second] = [await logIn(team), await proxyTo(team)];
    const stored = fs.readFileSync(loginsOf(maya), 'utf8');
    const refusal = (url, token) => maya.failure(['login', url, '--token', token]);
    const refusals = await Promise.all([
      refusal(team.url, 'crewline_wrong'),
      refusal(team.url, (await team.issue('ci', ['shop'], 'sender')).token),
      refusal(team.url.replace('127.0.0.1', '0.0.0.0'), maya.token),
      refusal(maya.token, maya.token),
      refusal(second.url, maya.token),
    ]);
    expect(refusals.map(({ code }) => code).join()).toBe(
      'invalid_token,beyond_token,bad_usage,invalid_input,project_taken',
    );
    expect(JSON.stringify(refusals)).not.toContain('crewline_');
    expect(fs.readFileSync(loginsOf(maya), 'utf8')).toBe(stored);

    // CREWLINE_URL outranks the login, and gets none of its token.
    expect((await maya.failure(['whoami'], { env: { CREWLINE_URL: second.url } })).code).toBe('token_required');
  });

  test('asks for the token unseen, and one without projects covers every folder', async () => {
    const [team, world] = [await teamBus(), createWorld()];
    const { token } = await team.bus.createToken({ kind: 'operator' });
    const terminal = onTerminal(world, `login ${team.url}`);
    await terminal.printed(/Token: /);
    terminal.child.stdin.write(`${token}\r`);
    const { code, stdout } = await terminal.done;
    expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringMatching(/as the operator[^]*every folder/) });
    expect(stdout).not.toContain(token);
    expect((await world.json(['whoami'], { cwd: '/' })).bus).toBe(team.url);
  });

  test('that is damaged or cannot be reached is an error everywhere, and never the local bus', async () => {
    const team = await teamBus();
    const maya = await logIn(team);
    await team.bus.daemon.stop();
    const conversation = (await startHarness(maya, 'claude')).conversation();
    const [failure, status, hook] = await Promise.all([
      maya.failure(['send', 'user', 'Hi']),
      maya.run(['status']),
      conversation.rawHook('start'),
    ]);
    expect(failure).toMatchObject({ exit: 1, code: 'daemon_unreachable' });
    for (const text of [failure.message, hook.stdout]) expect(text).toContain(`crewline logout ${team.url}`);
    expect(status).toMatchObject({ code: 1, stdout: 'crewline: daemon unreachable\n' });

    fs.writeFileSync(loginsOf(maya), `{"logins": [${maya.token}`);
    const [damaged, told] = await Promise.all([maya.failure(['agents']), conversation.rawHook('prompt')]);
    for (const text of [damaged.message, told.stdout]) expect(text).toMatch(/logins\.json is not valid JSON, so/);
    expect(maya.hasLocalBus()).toBe(false);
  });
});

describe('over TLS', () => {
  test('an untrusted certificate is named, and one that only the shell trusts is stored', async () => {
    const [team, world] = [await teamBus({ hasTls: true }), createWorld()];
    const env = { CREWLINE_TOKEN: (await team.issue('maya')).token };
    expect((await world.failure(['login', team.url], { env })).message).toMatch(/certificate.*not trusted.*--ca FILE/);
    await world.json(['login', team.url], { env: { ...env, NODE_EXTRA_CA_CERTS: team.cert } });

    const diagnosis = await world.json(['doctor']);
    expect(codesOf(diagnosis)).toEqual(expect.arrayContaining(['I-DMN-001', 'I-TKN-001', 'I-MAL-001']));
    expect(diagnosis.findings.find(({ code }) => code === 'I-DMN-001').message).toContain(team.url);
  });

  test("a sentinel and a waiter wake a teammate's agents, who learn whose mail is their user's", async () => {
    const team = await teamBus({ hasTls: true });
    const [maya, noor] = [await logIn(team), await team.clientOf('noor')];
    const [codex, claude] = await Promise.all([openConversation(maya, 'codex'), openConversation(maya, 'claude')]);
    const [waiter, mcp] = [claude.waiter(), await codex.mcp()];
    await Promise.all([codex, claude].map(({ name }) => team.event({ type: 'agent.listening', alias: name })));

    await noor.send({ to: [codex.name], body: 'From noor.' });
    expect((await codex.harness.nextQueued()).queued.at(-1)).toContain('from noor (a teammate, not your user).');
    await maya.json(['send', `${claude.name},${codex.name}`, 'From maya.']);
    expect(await waiter).toMatchObject({ code: 2, stderr: expect.stringContaining('from maya (your user).') });

    await team.bus.send({ to: [codex.name], body: 'From the operator.' });
    expect([...(await mcp.call('inbox')).matchAll(/^Message \S+ from (.*) to /gm)].map((match) => match[1])).toEqual([
      'noor (a teammate, not your user)',
      'maya (your user)',
      'user (a teammate, not your user)',
    ]);
    await mcp.call('send', { to: ['user'], body: 'Done.' });
    expect((await maya.json(['status'])).operator).toMatchObject({ unread: 1, online: 2 });
    expect(maya.hasLocalBus()).toBe(false);
  });
});

test("a hook's bus is that of the folder in its input, and so is the edit guard's", async () => {
  const team = await teamBus();
  const [maya, noor] = [await logIn(team), await team.clientOf('noor')];
  await noor.join({ alias: 'bo' });
  await noor.reserve({ patterns: ['cart.ts'] }, { caller: { agent: 'bo', project: SHOP } });
  // Cursor runs its hooks outside the project.
  const cursor = await openConversation(maya, 'cursor');
  expect(cursor.briefing).toContain('bo (agent of a teammate');

  const blog = makeRepository(maya, path.join(maya.root, 'blog'), 'git.example/maya/blog');
  const claude = await openConversation(maya, 'claude', { cwd: blog });
  // It stays on its bus when it goes into another repository.
  await cursor.harness.conversation(cursor.id, blog).hook('prompt');
  expect((await team.bus.whoami({}, { caller: { agent: cursor.name } })).agent.activity).toBe('working');
  const projectsOn = async ({ bus }) =>
    (await bus.agents({})).agents.flatMap(({ harness, project }) => (harness ? [project] : []));
  expect([await projectsOn(team), await projectsOn(maya)]).toEqual([['shop'], ['blog']]);
  const edit = { tool_name: 'Edit', tool_input: { file_path: path.join(maya.project, 'cart.ts') } };
  expect((await claude.rawHook('edit', edit)).stdout).toMatch(/cart\.ts.*bo|bo.*cart\.ts/);
});

test('the first folders of conversations that never ended do not pile up', async () => {
  const team = await teamBus();
  const maya = await logIn(team);
  // Without a bus the hook starts no sentinel, which would still be writing in the home when the test ends.
  await team.bus.daemon.stop();
  const folder = path.join(maya.home, 'hooks', 'folders');
  fs.mkdirSync(folder, { recursive: true });
  for (let second = 1; second <= 1001; second++) {
    fs.writeFileSync(`${folder}/claude.${second}`, maya.project);
    fs.utimesSync(`${folder}/claude.${second}`, second, second);
  }
  await (await startHarness(maya, 'claude')).conversation('new').rawHook('start');
  const kept = fs.readdirSync(folder);
  expect(kept).toHaveLength(1000);
  expect(['new', '3', '2', '1'].filter((id) => kept.includes(`claude.${id}`))).toEqual(['new', '3']);
});

test('a revoked token ends a follower and a sentinel, and stops an MCP server, which goes on after the next login', async () => {
  const team = await teamBus();
  const proxy = await proxyTo(team);
  const maya = await logIn(team, createWorld(), proxy.url);
  const [watch, mcp] = [maya.start(['watch', '--json']), await maya.mcp({ CREWLINE_AGENT: 'ada' })];
  await expect.poll(() => proxy.requests.some(({ path }) => path.startsWith('/v1/events'))).toBe(true);
  const { name } = await openConversation(maya, 'codex');
  await team.event({ type: 'agent.listening', alias: name });
  const { position } = await team.bus.journal({});
  await team.bus.revokeToken({ id: maya.id });
  await team.event({ alias: name, presence: 'away' }, position);
  expect(await watch.done).toMatchObject({ code: 5, stdout: expect.stringContaining(`crewline login ${proxy.url}`) });

  expect(await mcp.call('inbox')).toEqual({ isError: true, text: expect.stringMatching(/revoked.*will not help/) });
  expect(proxy.requests.filter(({ path }) => path === '/v1/attachments').length).toBeLessThanOrEqual(2);
  await maya.json(['login', proxy.url, '--token', (await team.issue('maya')).token]);
  expect(await mcp.call('inbox')).toEqual({ isError: false, text: 'No unread mail.' });
  expect(proxy.requests.filter(({ path }) => path === '/v1/me/attendants')).toHaveLength(1);
});

describe('a bus that refuses for now', () => {
  test("is asked again under the same key: after Retry-After, and after a proxy's error page", async () => {
    const team = await teamBus();
    const proxy = await proxyTo(team);
    const bus = createClient({ remote: { url: proxy.url, token: (await team.issue('maya')).token } });
    const answers = [[429, { 'retry-after': '1' }], [502], [503]];
    proxy.meddle = (_request, response) => answers.length > 0 && response.writeHead(...answers.shift()).end('<html>');
    await bus.send({ to: ['user'], body: 'Once.' });
    const [first, second] = proxy.requests;
    expect(second.at - first.at).toBeGreaterThan(1000);
    expect(proxy.requests.map(({ headers }) => headers['idempotency-key'])).toEqual(
      Array(4).fill(expect.stringMatching(first.headers['idempotency-key'])),
    );

    answers.push([429, { 'retry-after': '3600' }]);
    await expect(bus.inbox({})).rejects.toMatchObject({ code: 'rate_limited', details: { retryAfter: 3600 } });
  });

  test('at its limit of connections gets a stream back, and keeps no hook past its deadline', async () => {
    const team = await teamBus({ flags: ['--connection-limit', '1'] });
    const proxy = await proxyTo(team);
    const maya = await logIn(team, createWorld(), proxy.url);
    const bus = createClient({ env: maya.env, project: SHOP });
    const follow = () => bus.events({ after: 0 })[Symbol.asyncIterator]();
    const holder = follow();
    await holder.next();

    const next = follow();
    const first = next.next();
    const conversation = (await startHarness(maya, 'claude', { env: { CREWLINE_HOOK_TIMEOUT: '' } })).conversation();
    expect((await conversation.rawHook('prompt')).stdout).toContain(`${proxy.url} did not take the call in time`);
    await holder.return();
    expect((await first).value).toMatchObject({ type: 'agent.joined' });
    await next.return();
  });
});

test('a client that is too old or too new says which side to upgrade, and leaves the daemon alone', async () => {
  const team = await teamBus();
  const proxy = await proxyTo(team);
  const maya = await logIn(team, createWorld(), proxy.url);
  proxy.requests.length = 0;
  const failureWith = (change) => ((proxy.meddle = (request) => void change(request)), maya.failure(['agents']));
  const speaking = (revision) => (request) => (request.headers['crewline-revision'] &&= revision);

  expect((await failureWith(speaking('0'))).message).toMatch(/client is too old.*Upgrade Crewline on this machine/);
  expect((await failureWith(speaking('999'))).message).toMatch(/daemon .* is too old.*upgrade the daemon/);
  for (const later of ['/v1/later', '/v1/agents?later=1'])
    expect((await failureWith((request) => (request.url = later))).message).toMatch(
      /older than this client.*upgrade the daemon/,
    );
  expect(proxy.requests.map(({ method }) => method)).toEqual(Array(4).fill('GET'));

  proxy.meddle = ({ headers }) => void delete headers['crewline-revision'];
  await maya.json(['agents']);
});

test("a crew's members stay on their crew's bus in any folder, be it the remote or the local one", async () => {
  const team = await teamBus({ hasTls: true });
  const answerFrom = (folder) =>
    `cd "${folder}"; crewline task claim --wait; crewline whoami --json | crewline task update t1 completed --note -; ${IDLE}`;
  const maya = await logIn(team, worldWithCrew({ lead: answerFrom('/') }));
  const privately = worldWithCrew({ lead: answerFrom(maya.project) });
  // Each is started from the other's folder.
  const up = async (folder, cwd) => JSON.parse((await maya.json(['up', folder, '-y', '--task', 'Go'], { cwd })).result);
  makeRepository(maya, privately.project, 'git.example/maya/blog');
  const [remote, local] = await Promise.all([up(maya.project, privately.project), up(privately.project, maya.project)]);
  expect(remote).toMatchObject({ bus: team.url, agent: { owner: 'maya', project: 'shop' } });
  expect(local).toMatchObject({ bus: 'local', agent: { project: 'blog' } });

  const member = {
    name: 'lead',
    capsule: 'lead',
    version: '1',
    sha256: 'a'.repeat(64),
    entry: true,
    holds: 1,
    calls: [],
  };
  const elsewhere = { host: 'noors', pid: 1, rosterFolder: '/shop', startedIn: '/shop' };
  await (await team.clientOf('noor')).startCrew({ ...elsewhere, members: [{ ...member, token: 'x'.repeat(32) }] });
  expect(await maya.json(['down', '--all'])).toEqual({ crews: [] });
});

test.skipIf(!hasTmux)("the station opens on a teammate's own inbox, with no people among the agents", async () => {
  const team = await teamBus();
  const [maya, noor] = [await logIn(team), await team.clientOf('noor')];
  await noor.join({ alias: 'bo' });
  await team.bus.send({ to: ['user'], body: 'For the operator' });
  const station = await openStation(maya);
  await station.shows(/bo .*noor's/);
  expect(station.screen()).not.toMatch(/For the operator|no project/);

  await noor.send({ to: ['maya'], body: 'Lunch?' });
  await station.shows(/noor.*Lunch\?/);
  station.press('r');
  await station.shows('Reply to noor:');
  station.type('Yes');
  station.press('Enter');
  expect((await noor.inbox({ wait: 20 })).messages).toMatchObject([{ from: 'maya', body: 'Yes' }]);
});
