import { describe, expect, test } from 'vitest';
import { conversation, settle } from './conversation.ts';
import { refusal, testBus } from './test-bus.ts';

const AT = '2027-01-01T00:00:00.000Z';
const DAY_MS = 86_400_000;
const SHOP = { project: { key: 'shop', name: 'shop' } };

/** The worktree `/AGENT`, in which that agent has changed these paths. */
const worktree = (agent, paths, fields) => ({
  path: `/${agent}`,
  branch: `branch-of-${agent}`,
  agents: [agent],
  changes: paths.map((path) => ({ path, agent, at: AT })),
  more: 0,
  ...fields,
});
const unknown = (path) => ({ path, agent: null, at: AT });
const between = (kind, paths, agents = ['ada', 'bo']) => ({
  agents,
  worktrees: agents.map((alias) => `/${alias}`),
  paths,
  kind,
});

const report = (bus, fields) =>
  bus.reportChanges({ machine: 'laptop', at: 1, worktrees: [], conflicts: [], notices: [], ...fields });
const listed = async (bus, input) => (await bus.changes(input)).changes.map(({ agent, path }) => `${agent} ${path}`);
const unread = async (bus) => (await bus.inbox()).messages;

async function read(bus) {
  const messages = await unread(bus);
  await bus.markRead({ ids: messages.map(({ id }) => id) });
  return messages;
}

/** maya and noor each have one agent in the shop. */
async function team() {
  const world = await testBus();
  const people = {};
  for (const [name, alias] of Object.entries({ maya: 'm1', noor: 'n1' })) {
    const { token } = await world.user.createToken({ kind: 'person', name, projects: ['shop'] });
    people[name] = world.as({ token });
    people[alias] = world.as({ token, agent: alias });
    await people[name].join({ alias });
  }
  return { ...world, ...people };
}

describe('a report', () => {
  test("takes the place of its machine's last one, and of no other's", async () => {
    const { ada, bo } = await testBus();
    await report(ada, { worktrees: [worktree('ada', ['a'])] });
    await report(bo, { machine: 'desk', worktrees: [worktree('bo', ['b'], { more: 3 })] });
    await report(bo, { worktrees: [worktree('ada', ['c'])] });
    expect(await ada.changes()).toEqual({
      changes: [
        { path: 'b', agent: 'bo', worktree: '/bo', project: 'shop', at: AT },
        { path: 'c', agent: 'ada', worktree: '/ada', project: 'shop', at: AT },
      ],
      conflicts: [],
      more: 3,
    });
  });

  test('has an event without paths, writes nothing when it is repeated, and leaves no record when it is empty', async () => {
    const { ada, store, event } = await testBus();
    await report(ada, { worktrees: [worktree('ada', ['a'])] });
    const { position, ...reported } = await event({ type: 'changes.reported' });
    expect(reported).toEqual({ type: 'changes.reported', projects: ['shop'], at: AT });

    await report(ada, { at: 2, worktrees: [worktree('ada', ['a'])] });
    expect(await store.listChangeReports()).toMatchObject([{ at: 1 }]);
    expect(await store.lastPosition()).toBe(position);

    await report(ada, { at: 3, worktrees: [worktree('ada', [])] });
    await event({ type: 'changes.reported' }, position);
    expect(await store.listChangeReports()).toEqual([]);
  });

  test('that comes late counts only for its notices, but a clock that was set back does not silence a machine', async () => {
    const { ada, bo, clock } = await testBus();
    await report(ada, { at: 9, worktrees: [worktree('ada', ['new'])] });
    const notices = [{ id: '1', kind: 'committed', agent: 'bo', by: 'ada', paths: ['a'] }];
    await report(ada, { at: 8, worktrees: [worktree('ada', ['old'])], notices });
    expect(await listed(ada)).toEqual(['ada new']);
    expect(await unread(bo)).toHaveLength(1);

    await clock.advance(6 * 60_000);
    await report(ada, { at: 7, worktrees: [worktree('ada', ['newer'])] });
    expect(await listed(ada)).toEqual(['ada newer']);
  });

  test("is of the caller's folder, and is refused from none or past the limits", async () => {
    const { as, user, ada } = await testBus();
    const blog = as({ project: { key: 'example.com/blog', name: 'blog' } });
    await report(blog, { worktrees: [worktree('ada', [], { changes: [unknown('post.md')] })] });
    expect(await listed(user, { project: 'blog' })).toEqual(['null post.md']);
    expect(await listed(ada)).toEqual([]);
    expect((await refusal(ada.changes({ project: 'blog' }))).code).toBe('not_visible');

    expect((await refusal(report(user))).code).toBe('unknown_project');
    const paths = Array.from({ length: 501 }, (_, index) => `${index}.ts`);
    const worktrees = [worktree('ada', paths), worktree('bo', paths)];
    expect((await refusal(report(ada, { worktrees }))).message).toContain('at most 1000 changes in all');
  });

  test('moves an idle agent to the branch that its worktree is on now', async () => {
    const place = (alias) => ({ place: { worktree: `/${alias}`, branch: 'main' } });
    const { ada, event } = await testBus({ ada: place('ada'), bo: place('bo') });
    await report(ada, { worktrees: [worktree('bo', [], { branch: 'fix', agents: ['ada', 'bo'] })] });
    expect(await event({ type: 'agent.branch' })).toMatchObject({ alias: 'bo', detail: 'fix' });
    expect((await ada.agents()).agents).toMatchObject([{ branch: 'main' }, { branch: 'fix' }, { alias: 'user' }]);
  });

  test("is not needed for an agent's own hook to say that its branch has changed", async () => {
    const world = await testBus({});
    const ada = await conversation(world, 'ada');
    await ada.report('prompt', { place: { worktree: '/ada', branch: 'main' } });
    await ada.report('tool', { place: { worktree: '/ada', branch: 'fix' } });
    expect(await world.event({ type: 'agent.branch' })).toMatchObject({ alias: 'ada', detail: 'fix' });
  });

  test('is dropped after a week, once none of its agents is on the bus', async () => {
    const world = await testBus();
    const { ada, bo, user, clock, event } = world;
    await report(ada, { worktrees: [worktree('ada', ['a'])] });
    await report(bo, { machine: 'desk', worktrees: [worktree('bo', ['b'])] });
    await bo.leave();
    await clock.advance(6 * DAY_MS);
    await settle(world);
    expect(await listed(user)).toEqual(['bo b', 'ada a']);

    const { position } = await user.journal();
    await clock.advance(2 * DAY_MS);
    await event({ type: 'changes.reported' }, position);
    expect(await listed(user)).toEqual(['ada a']);
  });
});

describe('the list', () => {
  test("with a target has only those agents' changes and conflicts", async () => {
    const { ada, user } = await testBus({ ada: {}, bo: { label: 'api' }, cy: { role: 'dev' } });
    await report(ada, {
      worktrees: [worktree('ada', ['a']), worktree('bo', ['a'], { more: 2 }), worktree('cy', ['c'])],
      conflicts: [between('overlap', ['a'])],
    });
    expect(await ada.changes({ target: 'api' })).toMatchObject({
      changes: [{ agent: 'bo' }],
      conflicts: [between('overlap', ['a'])],
      more: 2,
    });
    expect(await ada.changes({ target: '@dev' })).toMatchObject({ changes: [{ agent: 'cy' }], conflicts: [], more: 0 });
    expect(await listed(user, { target: 'cy' })).toEqual(['cy c']);
    expect((await refusal(ada.changes({ target: 'nobody' }))).exitCode).toBe(3);
  });

  test("shows a change of nobody known only to its machine's owner and their agents", async () => {
    const { maya, m1, noor, n1, user } = await team();
    const changes = [unknown('diary.md'), { path: 'a', agent: 'm1', at: AT }];
    await report(maya, { worktrees: [worktree('m1', [], { changes })] });
    for (const own of [maya, m1]) expect(await listed(own)).toEqual(['null diary.md', 'm1 a']);
    for (const other of [noor, n1, user]) expect(await listed(other)).toEqual(['m1 a']);
  });

  test("holds nothing that one teammate said of another's agent", async () => {
    const { maya, n1 } = await team();
    await report(maya, {
      worktrees: [worktree('n1', ['a']), worktree('ghost', ['b'])],
      conflicts: [between('conflict', ['a'], ['m1', 'n1'])],
      notices: [{ id: '1', kind: 'discarded', agent: 'n1', by: 'm1', paths: ['a'] }],
    });
    expect(await maya.changes()).toMatchObject({ changes: [{ agent: null }, { agent: null }], conflicts: [] });
    expect(await unread(n1)).toEqual([]);
  });

  test("shows a crew's member only its fellows", async () => {
    const { as, ada } = await testBus();
    const member = { name: 'lead', capsule: 'c', version: '1', sha256: '-', entry: true, holds: 1, calls: [] };
    const token = crypto.randomUUID();
    const where = { host: 'h', pid: 1, rosterFolder: '/r', startedIn: '/r' };
    const { crew } = await as(SHOP).startCrew({ ...where, members: [{ ...member, token }] });
    const lead = `lead-${crew.id}`;
    await report(ada, {
      worktrees: [worktree('ada', ['a']), worktree(lead, ['b'])],
      conflicts: [between('overlap', ['a']), between('overlap', ['b'], ['ada', lead])],
    });
    expect(await as({ token }).changes()).toMatchObject({ changes: [{ agent: lead }], conflicts: [{ paths: ['b'] }] });
  });
});

describe('two agents that changed the same file', () => {
  const worktrees = [worktree('ada', ['a']), worktree('bo', ['a'])];

  test('are each told once, and once more if it becomes a conflict', async () => {
    const { ada, bo } = await testBus();
    const now = (...conflicts) => report(ada, { worktrees, conflicts });
    await now(between('overlap', ['a']));
    const [overlap] = await read(ada);
    expect(overlap).toMatchObject({ from: 'crewline', subject: 'bo has changed the same files as you' });
    expect(overlap.priority).toBe('normal');
    expect(overlap.body).toContain('in another worktree, on another branch.');
    expect(overlap.body).toContain('was clean, so they do not conflict yet:\n\n- "a"');
    expect(overlap.body).not.toContain('branch-of');
    expect(await read(bo)).toMatchObject([{ subject: 'ada has changed the same files as you' }]);

    await now();
    await now(between('untried', ['a'], ['bo', 'ada']));
    expect(await unread(ada)).toEqual([]);

    await now(between('conflict', ['a']));
    expect(await read(ada)).toMatchObject([{ subject: "Your changes conflict with bo's", priority: 'urgent' }]);

    await now(between('overlap', ['a']));
    await now(between('conflict', ['a']), between('overlap', ['b']));
    const [second, ...rest] = await read(ada);
    expect(second.body).toContain('- "b"');
    expect(second.body).not.toContain('- "a"');
    expect(rest).toEqual([]);
  });

  test('lose an unread notice when none of its paths overlaps, and are told if that comes back', async () => {
    const { ada, bo } = await testBus();
    await report(ada, { conflicts: [between('overlap', ['a', 'b'])] });
    await read(ada);
    await report(ada, { conflicts: [between('overlap', ['b'])] });
    expect(await unread(bo)).toHaveLength(1);
    await report(ada, {});
    expect(await unread(bo)).toEqual([]);

    await report(ada, { conflicts: [between('overlap', ['b'])] });
    expect(await unread(bo)).toHaveLength(1);
    expect(await unread(ada)).toEqual([]);

    await report(ada, { conflicts: [between('conflict', ['b'])] });
    expect(await unread(bo)).toMatchObject([{ priority: 'urgent' }]);
  });

  test('are told only while both are on the bus', async () => {
    const { ada, bo, user } = await testBus();
    await bo.leave();
    await report(ada, { conflicts: [between('conflict', ['a'])] });
    expect(await unread(ada)).toEqual([]);
    await user.join({ alias: 'bo', project: 'shop' });
    await report(ada, { conflicts: [between('conflict', ['a'])] });
    expect(await unread(ada)).toHaveLength(1);
  });

  test('are remembered only up to a bound', async () => {
    const { ada, bo, store } = await testBus();
    for (const round of [1, 2, 3, 4]) {
      const paths = Array.from({ length: 1000 }, (_, index) => `${round}/${index}`);
      await report(ada, { conflicts: [between('overlap', paths)] });
      await Promise.all([read(ada), read(bo)]);
    }
    const [{ told }] = await store.listChangeReports();
    expect(told.map(({ paths }) => paths[0].path)).toEqual(['3/0', '3/0', '4/0', '4/0']);
  });

  test('on two machines are found by the bus, whichever machine reports', async () => {
    const { maya, noor, m1, n1 } = await team();
    await report(maya, { worktrees: [worktree('m1', ['a', 'b'])] });
    await report(noor, { machine: 'desk', worktrees: [worktree('n1', ['a', 'c'])] });
    expect((await m1.changes()).conflicts).toEqual([{ ...between('untried', ['a'], ['m1', 'n1']), project: 'shop' }]);
    expect((await read(m1))[0].body).toContain('could not be tried, so they may conflict:\n\n- "a"\n\n');

    await report(maya, { worktrees: [worktree('m1', ['a'])] });
    expect(await unread(m1)).toEqual([]);
    expect(await unread(n1)).toHaveLength(1);
    await report(maya, {});
    expect(await unread(n1)).toEqual([]);
  });

  test('are each paired with a few others where very many changed it', async () => {
    const aliases = Array.from({ length: 40 }, (_, index) => `a${index}`);
    const { as } = await testBus(Object.fromEntries(aliases.map((alias) => [alias, {}])));
    const bus = as('a0');
    await report(bus, { worktrees: aliases.slice(0, 20).map((alias) => worktree(alias, ['a'])) });
    await report(bus, { machine: 'desk', worktrees: aliases.slice(20).map((alias) => worktree(alias, ['a'])) });
    const { conflicts } = await bus.changes();
    expect(conflicts).toHaveLength(300);
    expect(new Set(conflicts.flatMap(({ agents }) => agents)).size).toBe(40);
  });

  test('hear of a conflict after the next tool, and of an overlap at the end of the turn, with no wake', async () => {
    const world = await testBus({ ada: {} });
    const bo = await conversation(world, 'bo');
    await bo.report('prompt');
    await report(world.ada, { conflicts: [between('overlap', ['a'])] });
    expect((await bo.report('tool')).notice).toBeNull();
    expect(await bo.endTurn()).toBe(true);

    await report(world.ada, { conflicts: [between('conflict', ['a'])] });
    expect((await bo.report('tool')).notice).toMatchObject({ scope: 'urgent', senders: ['crewline'] });
  });
});

describe("a machine's notice", () => {
  const ofBo = { id: '1', agent: 'bo', by: 'ada', paths: ['a\nb'] };

  test('of a commit costs no turn, and is heard at the next one', async () => {
    const world = await testBus({ ada: {} });
    const bo = await conversation(world, 'bo');
    await report(world.ada, { notices: [{ ...ofBo, kind: 'committed' }] });
    expect(await bo.endTurn()).toBe(false);
    expect((await bo.report('prompt')).notice).toMatchObject({ count: 1 });
    expect(await unread(bo.bus)).toMatchObject([{ subject: 'ada committed files that you had changed too' }]);
  });

  test('of discarded changes is urgent, names the snapshot, and comes once', async () => {
    const { ada, bo } = await testBus();
    const notice = { ...ofBo, kind: 'discarded', snapshot: 'k3x9' };
    await report(ada, { notices: [notice, notice] });
    await report(ada, { notices: [notice] });
    const messages = await unread(bo);
    expect(messages).toMatchObject([{ subject: 'ada discarded your uncommitted changes', priority: 'urgent' }]);
    expect(messages[0].body).toContain('- "a\\nb"');
    expect(messages[0].body).toContain('`crewline snapshot restore k3x9 PATH...`');
    expect((await refusal(report(ada, { notices: [{ ...notice, snapshot: 'a; rm' }] }))).code).toBe('invalid_input');
  });

  test('of a failed snapshot goes to the person whose machine it is', async () => {
    const { m1, maya, user } = await team();
    await report(m1, { notices: [{ id: '1', kind: 'snapshot_failed', worktree: '/m1', reason: 'disk full' }] });
    expect((await unread(maya))[0].body).toContain('"/m1" failed: "disk full"');
    expect(await unread(user)).toEqual([]);
  });
});
