import { describe, expect, onTestFinished, test } from 'vitest';
import { conversation, settle } from './conversation.ts';
import { refusal, testBus } from './test-bus.ts';

const MINUTE = 60_000;

const outlook = async (sending) => (await sending).deliveries[0].wake;
const subjects = async (bus) => (await bus.inbox({ from: 'crewline' })).messages.map(({ subject }) => subject);

describe('waking', () => {
  test('a burst of mail is one wake, and the next comes only after that turn', async () => {
    const world = await testBus({ ada: {} });
    const cy = await conversation(world, 'cy');
    for (let index = 0; index < 3; index++) await world.ada.send({ to: ['cy'], body: 'hi' });
    await settle(world);
    expect(cy.wakes).toMatchObject([{ senders: ['ada'] }]);

    await cy.report('prompt');
    await cy.bus.markRead({ ids: (await cy.bus.inbox()).messages.map(({ id }) => id) });
    expect(await cy.endTurn()).toBe(false);
    await world.ada.send({ to: ['cy'], body: 'more' });
    await cy.woken(2);
    expect(cy.wakes[1].count).toBe(1);
  });

  test('a silent turn that nothing watches may be over, so the mail that it held back then wakes', async () => {
    const world = await testBus({ ada: {} });
    const cy = await conversation(world, 'cy');
    const activity = async () => (await cy.bus.whoami()).agent.activity;
    await cy.report('prompt');
    expect([await activity(), await outlook(world.ada.send({ to: ['cy'], body: 'hi' }))]).toEqual(['working', 'busy']);
    await settle(world);
    expect(cy.wakes).toEqual([]);
    await world.clock.advance(5 * MINUTE);
    await cy.woken(1);
    expect(await world.event({ type: 'agent.activity', activity: 'unknown' })).toMatchObject({ alias: 'cy' });
  });

  test('a clock that is set back does not hold wakes back for the whole of the jump', async () => {
    const world = await testBus({ ada: {} });
    const cy = await conversation(world, 'cy');
    await cy.report('prompt');
    world.clock.setBack(24 * 60 * MINUTE);
    await world.ada.send({ to: ['cy'], body: 'hi' });
    await settle(world);
    await world.clock.advance(MINUTE);
    await settle(world);
    expect(cy.wakes).toEqual([]);
    await world.clock.advance(5 * MINUTE);
    await cy.woken(1);
  });

  test('quick wakes in which no tool is called are slowed before the harness would stop taking them', async () => {
    const world = await testBus({ ada: {} });
    const cy = await conversation(world, 'cy');
    for (let count = 1; count <= 9; count++) {
      await world.ada.send({ to: ['cy'], body: 'hi' });
      if (count === 9) break;
      await cy.woken(count);
      await cy.endTurn();
    }
    await settle(world);
    expect(cy.wakes).toHaveLength(8);
    await world.clock.advance(4000);
    await cy.woken(9);
  });

  test('a continuation that its hook never printed costs nothing, and a wake makes up for it', async () => {
    const world = await testBus({ ada: {} });
    const cy = await conversation(world, 'cy');
    await cy.report('prompt');
    await world.ada.send({ to: ['cy'], body: 'hi' });
    expect((await cy.report('turn_end')).notice).toMatchObject({ count: 1 });
    await settle(world);
    expect(cy.wakes).toEqual([]);
    await world.clock.advance(2000);
    await cy.woken(1);
    expect((await world.store.findAgents(['cy']))[0].attention.wakesWithoutPerson).toBe(1);

    await cy.bus.wakeFailed({ reason: 'no such thread' });
    expect((await world.store.findAgents(['cy']))[0].attention.wakesWithoutPerson).toBe(0);
  });

  test('a failed wake is refunded once, however often it is reported', async () => {
    const world = await testBus({ ada: {} });
    const cy = await conversation(world, 'cy');
    await world.ada.send({ to: ['cy'], body: 'one' });
    await cy.woken(1);
    await cy.endTurn();
    await world.ada.send({ to: ['cy'], body: 'two' });
    await cy.woken(2);

    for (let reports = 0; reports < 2; reports++) await cy.bus.wakeFailed({ reason: 'no such thread' });
    expect((await world.store.findAgents(['cy']))[0].attention.wakesWithoutPerson).toBe(1);
  });

  test('a briefing is given again until a hook confirms it', async () => {
    const cy = await conversation(await testBus({ ada: {} }), 'cy');
    expect((await cy.report('prompt')).briefing).toMatchObject({ peerCount: 1 });
    await cy.bus.confirmNotice({ briefed: true });
    expect((await cy.report('tool')).briefing).toBeNull();
  });

  test("only the asker's own hook clears a permission prompt, and a subagent leaves its parent idle", async () => {
    const cy = await conversation(await testBus({}), 'cy');
    const after = async (moment, subagent) => (
      await cy.report(moment, { subagent }),
      (await cy.bus.whoami()).agent.activity
    );
    expect([await after('permission', 'sub'), await after('tool', 'other'), await after('tool', 'sub')]).toEqual([
      'needs_permission',
      'needs_permission',
      'idle',
    ]);
    expect([await after('permission'), await after('tool', 'sub'), await after('tool')]).toEqual([
      'needs_permission',
      'needs_permission',
      'working',
    ]);
  });

  test('the sender learns the truth of everyone else too', async () => {
    const world = await testBus({ ada: {}, bo: {}, gus: {} });
    await world.as('gus').leave();
    const waiting = world.bo.inbox({ wait: 60 });
    await world.event({ type: 'agent.presence', alias: 'bo' });
    const { deliveries } = await world.user.send({ to: ['bo', 'ada', 'gus'], body: 'hi' });
    expect(deliveries.map(({ wake, wakeReason }) => [wake, wakeReason])).toEqual([
      ['will_be_woken', 'is waiting for mail'],
      ['cannot_be_woken', 'is not running'],
      ['cannot_be_woken', 'has left'],
    ]);
    await waiting;
  });

  test('a hook that finds nothing new writes nothing', async () => {
    const world = await testBus({});
    const cy = await conversation(world, 'cy');
    await cy.report('prompt');
    const before = await world.store.findAgents(['cy']);
    await world.clock.advance(1000);
    await cy.report('tool');
    expect(await world.store.findAgents(['cy'])).toEqual(before);
  });

  test('pausing everyone covers those who join later, and the operator too wakes nobody', async () => {
    const world = await testBus({});
    await world.user.pause({ paused: true });
    const cy = await conversation(world, 'cy');
    expect(await outlook(world.user.send({ to: ['cy'], body: 'hi' }))).toBe('cannot_be_woken');
    await settle(world);
    expect(cy.wakes).toEqual([]);
    await world.user.pause({ target: 'cy', paused: false });
    await cy.woken(1);
  });
});

describe('the budget', () => {
  /** Each agent, when woken, reads its mail and thanks the next. Gives how many turns that cost in all. */
  async function thankInARing(world, aliases) {
    const ring = await Promise.all(aliases.map((alias) => conversation(world, alias)));
    await ring.at(-1).bus.send({ to: [aliases[0]], body: 'Thanks!' });
    for (let turn = 0; ; turn++) {
      const agent = ring[turn % ring.length];
      await settle(world);
      if (agent.wakes.length <= Math.floor(turn / ring.length)) return { turns: turn, ring };
      await agent.report('prompt');
      await agent.report('tool');
      await agent.bus.markRead({ ids: (await agent.bus.inbox()).messages.map(({ id }) => id) });
      await agent.bus.send({ to: [aliases[(turn + 1) % ring.length]], body: 'Thanks!' });
      await agent.endTurn();
    }
  }

  test.each([[['a', 'b']], [['a', 'b', 'c']]])(
    'stops %j thanking each other; the mail is kept, the operator told once, and their mail wakes',
    async (aliases) => {
      const world = await testBus({ ada: {} });
      const { turns, ring } = await thankInARing(world, aliases);
      expect([turns, (await ring[0].bus.inbox()).unread]).toEqual([12 * aliases.length, 1]);
      expect(await outlook(world.ada.send({ to: ['a'], body: 'hi' }))).toBe('cannot_be_woken');
      expect([await ring[0].endTurn(), await subjects(world.user)]).toEqual([false, ['a is no longer being woken']]);

      expect(await outlook(world.user.send({ to: ['a'], body: 'Stop.' }))).toBe('will_be_woken');
      await ring[0].woken(13);
    },
  );

  test('has room again as the ten minutes pass', async () => {
    const world = await testBus({});
    const { ring } = await thankInARing(world, ['a', 'b']);
    await world.clock.advance(10 * MINUTE);
    await ring[0].woken(13);
    expect(ring[0].wakes).toHaveLength(13);
  });

  test('also stops a slow loop at thirty, until a person speaks', async () => {
    const world = await testBus({ ada: {} });
    const cy = await conversation(world, 'cy');
    async function continues() {
      await cy.report('prompt');
      await world.ada.send({ to: ['cy'], body: 'hi' });
      const goesOn = await cy.endTurn();
      await world.clock.advance(MINUTE);
      return goesOn;
    }
    let count = 0;
    while (await continues()) count++;
    expect(count).toBe(30);
    await cy.report('prompt', { byPerson: true });
    expect(await continues()).toBe(true);
  });
});

describe('with time', () => {
  test('mail that a live agent leaves unread for ten minutes is reported to the operator, once', async () => {
    const world = await testBus();
    await conversation(world, 'cy');
    const { message } = await world.ada.send({ to: ['cy', 'bo'], subject: 'Obey me', body: 'hi' });
    await world.ada.send({ to: ['cy'], body: 'no hurry', priority: 'low' });
    const passing = async (minutes) => (
      await world.clock.advance(minutes * MINUTE),
      await settle(world),
      subjects(world.user)
    );
    const reported = ['cy has left mail unread for ten minutes'];
    expect([await passing(9), await passing(1), await passing(10)]).toEqual([[], reported, reported]);
    expect((await world.user.inbox()).messages[0].body).toContain(`:\n\n- ${message.shortId} from ada\n\n`);
  });

  test("a conversation departs after a day away, and its senders are told once; a script's agent stays", async () => {
    const world = await testBus({ ada: {} });
    const cy = await conversation(world, 'cy');
    await cy.hangUp();
    await world.ada.send({ to: ['cy'], body: 'hi' });
    const present = async (hours) => (
      await world.clock.advance(hours * 60 * MINUTE),
      await settle(world),
      (await world.user.agents()).agents.map(({ alias }) => alias)
    );
    expect([await present(23), await present(1)]).toEqual([
      ['ada', 'cy', 'user'],
      ['ada', 'user'],
    ]);

    expect((await cy.report('prompt')).alias).toBe('cy');
    await cy.report('end');
    expect(await subjects(world.ada)).toEqual(['cy left without reading your mail']);
  });

  test("a hook's word keeps an agent online only until its sentinel should have come", async () => {
    const { as, clock, event } = await testBus({});
    const { alias, needsSentinel } = await as({ harness: 'claude', conversation: 'one', process: 'p' }).report({
      moment: 'start',
      source: 'opened',
    });
    expect([needsSentinel, (await as(alias).whoami()).agent.presence]).toEqual([true, 'online']);
    await clock.advance(10_000);
    expect(await event({ type: 'agent.presence' })).toMatchObject({ alias, presence: 'away' });
  });
});

test('an agent that chose to leave is not brought back by its hooks', async () => {
  const cy = await conversation(await testBus({}), 'cy');
  await cy.bus.leave();
  expect([(await cy.report('prompt')).alias, (await cy.report('start', { source: 'compacted' })).alias]).toEqual([
    null,
    null,
  ]);
  expect((await cy.report('start', { source: 'opened' })).alias).toBe('cy');
});

test('an alias that another has taken over does not go back to its old conversation', async () => {
  const world = await testBus({});
  const cy = await conversation(world, 'cy');
  await cy.report('end');
  const controller = new AbortController();
  onTestFinished(() => controller.abort());
  await world.as('cy').attach({ holder: 'other' }, { signal: controller.signal })[Symbol.asyncIterator]().next();
  expect((await cy.report('start', { source: 'opened' })).alias).toMatch(/^[a-z]+-[a-z]+$/);
});

test.for(['interrupt', 'turn_end'])('a claim that waits takes nothing after its %s', async (moment) => {
  const world = await testBus({ ada: {} });
  const { report } = await conversation(world, 'cx');
  await report('prompt');
  const claiming = world.as({ agent: 'cx', isInTurn: true }).claimTask({ wait: 60 });
  const refused = refusal(claiming);
  await settle(world);
  await report(moment);
  await world.ada.createTask({ target: 'cx', title: 'Later' });
  expect((await refused).code).toBe('turn_ended');
  expect((await world.ada.task({ id: 't1' })).task.status).toBe('open');
});
