import { describe, expect, test } from 'vitest';
import { conversation, settle } from './conversation.ts';
import { testBus } from './test-bus.ts';

const create = async (bus, target, fields) => (await bus.createTask({ target, title: 'Job', ...fields })).task.id;
const subjects = async (bus) => (await bus.inbox()).messages.map(({ subject }) => subject);
const SUMMARY = 'Tasks are ready in the pool shop:@all';

async function createMany(bus, target, count, fields) {
  for (let made = 0; made < count; made++) await create(bus, target, fields);
}

/** Three idle conversations in one pool. */
async function idlePool() {
  const world = await testBus({});
  const workers = {};
  for (const alias of ['w1', 'w2', 'w3']) {
    workers[alias] = await conversation(world, alias);
    await workers[alias].endTurn();
  }
  const woken = async () => {
    await settle(world);
    await settle(world);
    return Object.keys(workers).filter((alias) => workers[alias].wakes.length > 0);
  };
  return { ...world, workers, woken, add: (count, fields) => createMany(world.user, 'shop:@all', count, fields) };
}

describe('in a pool', () => {
  test('an offer is withdrawn once the task is claimed, and its receipt says so', async () => {
    const { user, ada, bo } = await testBus();
    await create(user, 'shop:@all');
    const [offer] = (await bo.inbox()).messages;
    await ada.claimTask();
    expect([await subjects(ada), await bo.inbox()]).toMatchObject([[], { unread: 0, messages: [] }]);
    expect((await user.receipts({ id: offer.id })).deliveries.map(({ state }) => state)).toEqual([
      'withdrawn',
      'withdrawn',
    ]);

    // It had been shown to bo before that.
    expect(await bo.markRead({ ids: [offer.id] })).toEqual({ unread: 0 });
    expect((await user.receipts({ id: offer.id })).deliveries.map(({ state }) => state)).toEqual(['withdrawn', 'read']);
  });

  test.each([
    ['cancelled', ({ user }) => user.updateTask({ id: 't2', status: 'cancelled' })],
    ['reassigned', ({ user }) => user.reassignTask({ id: 't2', target: 'ada' })],
    ['put after another', ({ user }) => user.orderTask({ id: 't2', add: ['t1'] })],
  ])('and once it is %s', async (_how, change) => {
    const world = await testBus();
    await create(world.user, 'ada');
    await create(world.user, 'shop:@all');
    expect(await subjects(world.bo)).toEqual(['Task t2: Job']);
    await change(world);
    expect(await subjects(world.bo)).toEqual([]);
  });

  test('many tasks are one notice for each worker, which goes with the last of them', async () => {
    const { user, ada, bo } = await testBus();
    await createMany(user, 'shop:@all', 30);
    for (let left = 30; left > 0; left--) {
      expect((await bo.inbox()).unread).toBe(1);
      await ada.updateTask({ id: (await ada.claimTask()).task.id, status: 'completed' });
    }
    expect([await subjects(ada), await subjects(bo)]).toEqual([[], []]);
    expect((await bo.inbox({ status: 'all' })).messages.length).toBeLessThan(4);
  });

  test('no more workers are woken than there are tasks, and one more for each minute that they stay unclaimed', async () => {
    const { add, woken, clock, workers, user } = await idlePool();
    await add(1);
    expect(await woken()).toEqual(['w1']);
    const [offer] = (await workers.w3.bus.inbox()).messages;
    expect((await user.trace({ id: offer.id })).recipients[2].unread.cause).toBe('quiet_offer');

    await clock.advance(30_000);
    await clock.advance(29_000);
    expect(await woken()).toEqual(['w1']);
    await clock.advance(1000);
    await workers.w2.woken(1);
    expect(await woken()).toEqual(['w1', 'w2']);

    await workers.w2.bus.claimTask();
    for (let half = 0; half < 4; half++) await clock.advance(30_000);
    expect(await woken()).toEqual(['w1', 'w2']);
  });

  test('two tasks wake two, and the next is woken after a restart too', async () => {
    const { add, woken, restart, store, event } = await idlePool();
    await add(2);
    expect(await woken()).toEqual(['w1', 'w2']);
    const position = await store.lastPosition();
    await restart(60_000);
    const sent = await event({ type: 'message.sent' }, position);
    expect([sent.to, sent.subject, sent.quietFor]).toEqual([['w3'], SUMMARY, undefined]);
  });

  test('a worker who is free is woken before one who is paused or holds a task', async () => {
    const { add, woken, user, workers } = await idlePool();
    await user.pause({ target: 'w1', paused: true });
    await workers.w2.bus.claimTask({ id: await create(workers.w2.bus, 'w2') });
    await add(1);
    expect(await woken()).toEqual(['w3']);
  });

  test('tasks of low priority wake nobody, and do not hide an urgent one', async () => {
    const { add, woken } = await idlePool();
    await add(5, { priority: 'low' });
    expect(await woken()).toEqual([]);
    await add(1, { priority: 'urgent' });
    expect(await woken()).toEqual(['w1']);
  });

  test('of two who wait for mail, one task ends the wait of one', async () => {
    const { user, ada, bo, event } = await testBus();
    const controller = new AbortController();
    const waits = [ada, bo].map((worker) => worker.inbox({ wait: 600 }, { signal: controller.signal }));
    for (const alias of ['ada', 'bo']) await event({ type: 'agent.presence', alias });
    await create(user, 'shop:@all');
    expect([(await waits[0]).unread, (await bo.inbox()).unread]).toEqual([1, 0]);
    controller.abort();
    await waits[1];
  });

  test('a worker who read its notice and claimed nothing hears of a later task', async () => {
    const { user, ada } = await testBus({ ada: {} });
    for (let count = 0; count < 3; count++) {
      await create(user, 'shop:@all');
      const { messages } = await ada.inbox();
      expect(messages).toHaveLength(1);
      await ada.markRead({ ids: [messages[0].id] });
    }
  });

  test('whoever released a task is not offered it again', async () => {
    const { user, ada, bo, clock } = await testBus();
    await ada.releaseTask({ id: (await ada.claimTask({ id: await create(user, 'shop:@all') })).task.id });
    for (let half = 0; half < 6; half++) await clock.advance(30_000);
    expect([await subjects(ada), await subjects(bo)]).toEqual([[], ['Task t1: Job']]);
  });
});

test('one agent gets its first few tasks, and one notice for the rest', async () => {
  const { ada, bo } = await testBus();
  await createMany(ada, 'bo', 10);
  await create(ada, 'bo', { priority: 'urgent' });
  const { messages } = await bo.inbox();
  expect(messages.map(({ subject, priority }) => `${subject} ${priority}`)).toEqual([
    ...['t1', 't2', 't3'].map((id) => `Task ${id}: Job normal`),
    'More tasks are ready for you urgent',
  ]);
  for (let left = 11; left > 0; left--) await bo.claimTask();
  expect(await subjects(bo)).toEqual([]);
});

describe('notices of a cancelled chain', () => {
  async function chain(length) {
    const world = await testBus();
    for (let made = 0; made < length; made++) await create(world.ada, 'bo', { after: made ? [`t${made}`] : [] });
    const cancelAll = async (by, note) => {
      for (let number = 1; number <= length; number++)
        await by.updateTask({ id: `t${number}`, status: 'cancelled', note });
    };
    return { ...world, cancelAll };
  }

  test('go to nobody for their own act, whose answer says what is stuck', async () => {
    const { ada, bo } = await chain(3);
    expect((await ada.updateTask({ id: 't1', status: 'cancelled' })).warnings).toEqual([
      expect.stringContaining('t2, t3'),
    ]);
    expect([await subjects(ada), await subjects(bo)]).toEqual([[], ['Task t1 cancelled: Job']]);
  });

  test('are merged for anybody else, with the words that they share', async () => {
    const { ada, user, cancelAll } = await chain(30);
    await cancelAll(user, 'Out of scope.');
    const { messages } = await ada.inbox();
    expect(messages).toMatchObject([
      { from: 'crewline', subject: '29 tasks that yours wait on will not be completed' },
      {
        from: 'user',
        subject: '30 tasks cancelled',
        body: expect.stringMatching(/^Out of scope.*t1, t2.*t20 and 10 more/s),
      },
    ]);
  });

  test('are never merged where their words differ', async () => {
    const { ada, user } = await testBus();
    for (let count = 0; count < 6; count++)
      await user.updateTask({ id: await create(ada, 'bo'), status: 'cancelled', note: `Reason ${count}` });
    expect((await ada.inbox()).unread).toBe(6);
  });
});

test('the tasks of an agent that leaves are one notice, however many batches they take', async () => {
  const { ada, bo, clock } = await testBus();
  await Promise.all(Array.from({ length: 230 }, () => create(ada, 'bo')));
  await Promise.all(Array.from({ length: 230 }, () => bo.claimTask()));
  await bo.leave();
  await clock.run(1500);
  expect((await ada.tasks({ status: ['claimed'] })).tasks).toEqual([]);
  expect(await subjects(ada)).toEqual(['230 tasks are open again']);
});

describe('later on', () => {
  const settled = async (world) => (await settle(world), settle(world));
  async function idle(world, alias) {
    const worker = await conversation(world, alias);
    await worker.endTurn();
    return worker;
  }

  test.for([
    ['shop:@all', 1],
    ['w1', 4],
  ])('a worker that let its offer for %s pass is woken for the next task', async ([target, count]) => {
    const world = await testBus({});
    const w1 = await idle(world, 'w1');
    await createMany(world.user, target, count);
    await w1.woken(1);
    await w1.report('prompt');
    while (await w1.endTurn());
    await world.clock.advance(600_000);
    await create(world.user, target);
    await w1.woken(2);
    expect((await subjects(w1.bus)).at(-1)).toMatch(/[Tt]asks are ready/);
  });

  test('a worker that joins after the offer is woken once the task has stayed unclaimed', async () => {
    const world = await testBus({});
    const w1 = await idle(world, 'w1');
    await create(world.user, 'shop:@all');
    await w1.woken(1);
    const w2 = await idle(world, 'w2');
    await w1.bus.leave();
    for (let halves = 0; halves < 4; halves++) await world.clock.advance(30_000).then(() => settled(world));
    expect(w2.wakes).toHaveLength(1);
  });

  test('a worker that leaves the pool loses its offer, and the creator hears nothing of it', async () => {
    const { ada, bo, as } = await testBus({ ada: { role: 'dev' }, bo: { role: 'dev' }, cy: {} });
    await create(as('cy'), '@dev');
    await ada.label({ role: 'qa' });
    await bo.leave();
    expect(await subjects(ada)).toEqual([]);
    expect(await subjects(as('cy'))).toEqual([]);
  });

  test('a task that was put behind a dead end hears of the next one, until that is reopened', async () => {
    const { user, as, clock } = await testBus({ ada: {}, cy: {} });
    await create(user, 'ada');
    await create(user, 'ada', { after: ['t1'] });
    await clock.advance(1000);
    await user.updateTask({ id: 't1', status: 'cancelled' });
    await clock.advance(1000);
    await create(user, 'ada', { after: ['t2'] });
    await create(as('cy'), 'ada', { after: ['t3'] });
    await user.updateTask({ id: 't2', status: 'cancelled' });
    expect(await subjects(as('cy'))).toEqual(['Your tasks wait on t2, which is cancelled']);
    await user.updateTask({ id: 't2', status: 'open' });
    expect(await subjects(as('cy'))).toEqual([]);
  });
});
