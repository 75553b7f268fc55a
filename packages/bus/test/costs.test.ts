// What keeps one call from holding up the rest. How long each takes is in the benchmark.
import { describe, expect, test, vi } from 'vitest';
import { refusal, testBus } from './test-bus.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const create = async (bus, fields) => (await bus.createTask({ target: 'bo', title: 'Job', ...fields })).task.id;
const countReady = async (bus) => (await bus.tasks({ ready: true, limit: 1000 })).tasks.length;

test('a reply refers to the first message and the latest nine', async () => {
  const { ada, bo } = await testBus();
  const sent = [(await ada.send({ to: ['bo'], body: 'First' })).message];
  for (let turn = 0; turn < 14; turn++)
    sent.push((await [bo, ada][turn % 2].reply({ id: sent.at(-1).id, body: 'And?' })).message);
  const ids = sent.map(({ id }) => id);
  expect([sent[10].refs, sent[14].refs]).toEqual([ids.slice(0, 10), [ids[0], ...ids.slice(5, 14)]]);
  expect((await ada.thread({ id: ids[14] })).messages).toHaveLength(15);
});

describe('a task with many dependents', () => {
  async function fanOut() {
    const world = await testBus();
    await world.bo.claimTask({ id: await create(world.user) });
    await Promise.all(times(350, () => create(world.ada, { after: ['t1'] })));
    return world;
  }

  test('reaches them in steps that other writes pass between, and all before the call returns', async () => {
    const { ada, bo, user, store } = await fanOut();
    const start = await store.lastPosition();
    const completing = bo.updateTask({ id: 't1', status: 'completed' });
    await user.send({ to: ['ada'], body: 'With it' });
    const { message } = await user.send({ to: ['ada'], body: 'Meanwhile' });
    await completing;
    expect([await countReady(ada), await store.listCascades(), (await bo.inbox()).unread]).toEqual([350, [], 4]);
    const later = await store.readJournal(start, 1000);
    expect(later.findIndex(({ id }) => id === message.id)).toBeLessThan(
      later.findLastIndex(({ type }) => type === 'task.ready'),
    );

    await user.updateTask({ id: 't1', status: 'open' });
    expect(await countReady(ada)).toBe(1);
  });

  test('goes on after a daemon stopped halfway', async () => {
    const { ada, store, restart, event, clock } = await fanOut();
    const [task] = await store.findTasks([1]);
    const changes = [
      { type: 'put-task', task: { ...task, status: 'completed', lease: null } },
      { type: 'put-cascade', cascade: { task: 1, by: 'bo', after: 0 } },
    ];
    await store.transact((transaction) => transaction.apply(changes, clock.now()));
    await restart();
    await event({ type: 'task.ready', task: 't351' });
    expect(await countReady(ada)).toBe(350);
  });

  test('tells their creator once when it fails', async () => {
    const { ada, bo } = await fanOut();
    await bo.updateTask({ id: 't1', status: 'failed' });
    expect((await ada.inbox()).messages).toMatchObject([
      { subject: 'Your tasks wait on t1, which is failed', body: expect.stringContaining('t21 and more') },
    ]);
  });
});

test('a long cycle is refused with the start of its path', async () => {
  const { ada } = await testBus();
  await Promise.all(times(40, (index) => create(ada, { after: index ? [`t${index}`] : [] })));
  const { path } = (await refusal(ada.orderTask({ id: 't1', add: ['t40'] }))).details;
  expect([path.slice(0, 3), path.slice(-3)]).toEqual([
    ['t1', 't40', 't39'],
    ['t21', '…', 't1'],
  ]);
});

test("a task's answer holds only as much history as the limit allows", async () => {
  const { ada, bo } = await testBus();
  await bo.claimTask({ id: await create(ada) });
  for (let step = 0; step < 10; step++)
    await bo.updateTask({ id: 't1', status: 'claimed', note: String(step).repeat(256 * 1024) });
  expect((await ada.task({ id: 't1' })).task.history.map(({ note }) => note[0]).join('')).toBe('23456789');
});

describe('reservations', () => {
  const intricate = (last) => times(100, (index) => `**/${'*a'.repeat(56)}{x,y}${index}[${last}]`);

  test('that would take too long to compare are refused with the budget, and a few of them are not', async () => {
    const { ada, bo } = await testBus();
    await ada.reserve({ patterns: intricate('b') });
    expect(await refusal(bo.reserve({ patterns: intricate('c') }))).toMatchObject({
      code: 'invalid_input',
      message: expect.stringMatching(/over 100000000 steps.*fewer at once/),
    });
    expect((await bo.reserve({ patterns: intricate('c').slice(0, 1) })).reservations).toHaveLength(1);
  });

  test('that are asked for at the same moment still exclude each other, also where the batch has no time to compare', async () => {
    const { ada, bo } = await testBus();
    for (const patterns of [['src/**'], intricate('b').slice(0, 10)]) {
      const outcomes = await Promise.allSettled([ada.reserve({ patterns }), bo.reserve({ patterns })]);
      expect(outcomes.map(({ reason }) => reason?.code).sort()).toEqual(['reserved', undefined]);
      await Promise.all([ada.release(), bo.release()]);
    }
  });

  test('are checked for an edit without a write, and a denial is never crowded out by warnings', async () => {
    const { ada, bo, store } = await testBus();
    await ada.reserve({ patterns: times(20, (index) => `{a,b${index}}.ts`), worktree: '/elsewhere' });
    await ada.reserve({ patterns: ['{z,a}.ts'], worktree: '/here' });
    const writes = vi.spyOn(store, 'transact');
    const { conflicts } = await bo.checkEdit({
      paths: ['a.ts'],
      worktree: '/here',
      occasion: 'edit',
      confirmsLater: true,
    });
    expect([conflicts.map(({ verdict }) => verdict), writes.mock.calls]).toEqual([
      ['deny', ...times(9, () => 'warn')],
      [],
    ]);
  });
});

test('a waiter with a filter reads only what has come since it last looked', async () => {
  const { ada, bo, store, event } = await testBus();
  await ada.send({ to: ['bo'], body: 'Old' });
  const old = await store.lastPosition();
  const reads = vi.spyOn(store, 'readInbox');
  const waiting = bo.inbox({ label: 'mine', wait: 60 });
  await event({ type: 'agent.presence' });
  await ada.send({ to: ['bo'], body: 'Other' });
  await ada.send({ to: ['bo'], body: 'Wanted', labels: ['mine'] });
  expect(await waiting).toMatchObject({ unread: 3, messages: [{ body: 'Wanted' }] });
  expect(reads.mock.calls.filter(([{ newerThan }]) => newerThan < old)).toHaveLength(1);
  expect(
    (await store.readInbox({ alias: 'bo', status: 'all', order: 'newest', filter: {}, limit: 9, newerThan: old }))
      .entries,
  ).toHaveLength(2);
});
