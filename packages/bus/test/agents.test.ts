import { POSTGRES } from '@crewline/scratch-postgres';
import { describe, expect, onTestFinished, test } from 'vitest';
import { refusal, testBus } from './test-bus.ts';

const folder = (key, name) => ({ project: { key, name } });
const projectAfter = async (joining) => (await joining).agent.project;

async function attach(bus, input) {
  const controller = new AbortController();
  onTestFinished(() => controller.abort());
  const stream = bus.attach(input, { signal: controller.signal })[Symbol.asyncIterator]();
  const { agent } = (await stream.next()).value;
  const ended = stream.next().catch((error) => error.code);
  return { agent, ended, hangUp: () => (controller.abort(), ended) };
}

describe('joining', () => {
  test('without an alias gives a new readable one, and the same one again under the same key', async () => {
    const { user } = await testBus({});
    const [first, again, other] = await Promise.all([
      user.join({}, { key: 'k' }),
      user.join({}, { key: 'k' }),
      user.join(),
    ]);
    expect(first.agent.alias).toMatch(/^[a-z]+-[a-z]+$/);
    expect(again.agent.alias).toBe(first.agent.alias);
    expect(other.agent.alias).not.toBe(first.agent.alias);
  });

  test.each([
    [{ alias: 'user' }, 'reserved_alias'],
    [{ alias: 'crewline' }, 'reserved_alias'],
    [{ alias: 'Ada' }, 'invalid_alias'],
    [{ alias: '-a' }, 'invalid_alias'],
    [{ alias: 'ada\n' }, 'invalid_alias'],
    [{ alias: 'a'.repeat(65) }, 'invalid_alias'],
    [{ role: 'all' }, 'invalid_input'],
    [{ label: '@all' }, 'invalid_input'],
    [{ label: 'a,b' }, 'invalid_input'],
    [{ project: 'a:b' }, 'invalid_input'],
  ])('refuses %j', async (input, code) => {
    const { user } = await testBus({});
    expect((await refusal(user.join(input))).code).toBe(code);
  });

  test('leaving keeps mail and drops the label as an address; rejoining revives both', async () => {
    const { ada, bo, user } = await testBus({ ada: {}, bo: { label: 'api', role: 'dev' } });
    await bo.leave();
    expect((await ada.send({ to: ['bo'], body: 'hi' })).deliveries).toMatchObject([{ presence: 'departed' }]);
    expect((await refusal(ada.resolve({ target: 'api' }))).code).toBe('unknown_target');
    const listed = async (all) => (await user.agents({ all })).agents.map(({ alias }) => alias);
    expect([await listed(false), await listed(true)]).toEqual([
      ['ada', 'user'],
      ['ada', 'bo', 'user'],
    ]);
    expect((await bo.join()).agent).toMatchObject({
      presence: 'away',
      project: 'shop',
      label: 'api',
      role: 'dev',
      unread: 1,
    });
  });

  test('a label and a role are set and cleared apart', async () => {
    const { ada, user } = await testBus();
    await ada.label({ label: 'api', role: 'dev' });
    expect((await ada.label({ label: null })).agent).toMatchObject({ label: null, role: 'dev' });
    expect((await refusal(user.label({ label: 'boss' }))).code).toBe('reserved_alias');
  });

  test("agents are paged with the caller's project first", async () => {
    const { as } = await testBus({ ada: { project: 'blog' }, bo: {}, cy: { project: 'app' }, di: {} });
    const first = await as('di').agents({ limit: 3 });
    const second = await as('di').agents({ limit: 3, cursor: first.nextCursor });
    expect([...first.agents, ...second.agents].map(({ alias }) => alias)).toEqual(['bo', 'di', 'cy', 'ada', 'user']);
    expect([first.more, second.more, second.nextCursor]).toEqual([true, false, null]);
  });
});

describe('projects', () => {
  test('two repositories of one name are told apart by a suffix', async () => {
    const { as } = await testBus({});
    const names = [];
    for (const key of ['a/shop', 'b/shop', 'a/shop']) names.push(await projectAfter(as(folder(key, 'shop')).join()));
    expect(names).toEqual(['shop', 'shop-2', 'shop']);
  });

  test('a name is made fit for a target', async () => {
    const { as } = await testBus({});
    expect(await projectAfter(as(folder('/x', 'my app: v2,\x1b')).join())).toBe('my-app-v2-');
  });

  test('a project that was only named is the one that its repository then joins', async () => {
    const { as } = await testBus({ ada: { project: 'shop' } });
    expect(await projectAfter(as(folder('a/shop', 'shop')).join())).toBe('shop');
  });

  test('a detected project follows the agent to another folder, and a named one stays', async () => {
    const { as } = await testBus({ ada: {} });
    await as(folder('a', 'app')).join({ alias: 'bo' });
    const inBlog = as(folder('b', 'blog'));
    expect([
      await projectAfter(inBlog.join({ alias: 'bo' })),
      await projectAfter(inBlog.join({ alias: 'ada' })),
    ]).toEqual(['blog', 'shop']);
  });
});

describe('who is calling', () => {
  const conversation = { harness: 'claude', conversation: 'one' };

  test("a conversation's agent outranks the alias from the environment", async () => {
    const { as } = await testBus();
    await as(conversation).join({ alias: 'cy' });
    expect((await as({ ...conversation, agent: 'ada' }).whoami()).agent.alias).toBe('cy');
    expect((await as({ ...conversation, conversation: 'two', agent: 'ada' }).whoami()).agent.alias).toBe('ada');
    expect((await refusal(as(conversation).join({ alias: 'di' }))).code).toBe('already_joined');
  });

  test('a harness that has not joined can look, but is not the operator', async () => {
    const { as } = await testBus();
    expect((await as(conversation).agents()).agents).toHaveLength(3);
    expect(await refusal(as(conversation).send({ to: ['bo'], body: 'hi' }))).toMatchObject({
      code: 'not_joined',
      message: expect.stringContaining('crewline join'),
    });
  });

  test('a mistyped caller has no empty inbox, and nobody speaks as the bus', async () => {
    const { as } = await testBus();
    expect((await refusal(as('adda').inbox())).code).toBe('not_joined');
    expect((await refusal(as('crewline').send({ to: ['bo'], body: 'hi' }))).code).toBe('reserved_alias');
    expect((await refusal(as('CI.job').send({ to: ['bo'], body: 'hi' }))).code).toBe('invalid_alias');
  });
});

describe('presence', () => {
  test('a holder keeps its agent online and its alias to itself, until it hangs up', async () => {
    const { ada, user } = await testBus();
    const held = await attach(ada, { holder: 'one', pid: 7 });
    expect(held.agent.presence).toBe('online');
    expect(await refusal(ada.join())).toMatchObject({ code: 'alias_held', details: { pid: 7 } });
    expect((await refusal(attach(ada, { holder: 'two' }))).code).toBe('alias_held');
    await held.hangUp();
    expect((await user.join({ alias: 'ada' })).agent.presence).toBe('away');
  });

  test('of two holders in one batch, one wins', async () => {
    const { as } = await testBus();
    const outcomes = await Promise.allSettled(['one', 'two'].map((holder) => attach(as('cy'), { holder })));
    expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
  });

  test('leaving ends the hold', async () => {
    const { ada } = await testBus();
    const held = await attach(ada, { holder: 'one' });
    await ada.leave();
    expect((await held.ended).done).toBe(true);
    expect((await ada.whoami()).agent.presence).toBe('departed');
  });

  test('an agent is online while it waits, and can still start its own server', async () => {
    const { ada, user, clock, event } = await testBus();
    const waiting = ada.inbox({ wait: 60 });
    const online = await event({ type: 'agent.presence', presence: 'online' });
    expect((await refusal(user.join({ alias: 'ada' }))).code).toBe('alias_held');
    await (await attach(ada, { holder: 'one' })).hangUp();
    expect((await ada.whoami()).agent.presence).toBe('online');

    await clock.advance(60_000);
    expect((await waiting).messages).toEqual([]);
    expect(await event({ type: 'agent.presence' }, online.position)).toMatchObject({ alias: 'ada', presence: 'away' });
  });

  // On a shared store a pid may be of another machine, and so says nothing.
  test.skipIf(POSTGRES)(
    "after a restart a dead process's alias is free, and a live one's is held for a grace",
    async () => {
      const { ada, bo, clock, livePids, restart, event } = await testBus();
      await attach(ada, { holder: 'one', pid: 7 });
      await attach(bo, { holder: 'two', pid: 8 });
      livePids.add(7);
      await restart();
      expect((await bo.join()).agent.presence).toBe('away');
      expect((await refusal(ada.join())).code).toBe('alias_held');

      await clock.advance(10_000);
      await event({ type: 'agent.presence', alias: 'ada', presence: 'away' });
      expect((await ada.join()).agent.presence).toBe('away');
    },
  );

  test('a holder that reconnects after a restart outlasts the grace', async () => {
    const { ada, bo, clock, livePids, restart, event } = await testBus();
    await attach(ada, { holder: 'one', pid: 7 });
    await attach(bo, { holder: 'two', pid: 7 });
    livePids.add(7);
    await restart();
    await attach(ada, { holder: 'one', pid: 7 });
    await clock.advance(10_000);
    await event({ type: 'agent.presence', alias: 'bo', presence: 'away' });
    expect((await ada.whoami()).agent.presence).toBe('online');
  });
});

test('an agent that leaves with more than a page of unread mail tells the earliest sender too', async () => {
  const { ada, bo, as } = await testBus({ ada: {}, bo: {}, cy: {} });
  await ada.send({ to: ['bo'], body: 'First' });
  await Promise.all(Array.from({ length: 1001 }, () => as('cy').send({ to: ['bo'], body: 'More' })));
  await bo.leave({});
  for (const sender of [ada, as('cy')])
    expect((await sender.inbox({})).messages).toMatchObject([{ subject: 'bo left without reading your mail' }]);
});
