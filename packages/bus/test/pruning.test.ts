import { serializeMessage } from '@crewline/format';
import { expect, test } from 'vitest';
import { refusal, testBus } from './test-bus.ts';

const DAY_MS = 86_400_000;
const OLD = { olderThan: '1d' };

async function pruningBus(more) {
  const world = await testBus(undefined, more);
  const { ada, bo, user, store, clock } = world;
  const read = (by, { id }) => by.markRead({ ids: [id] });
  const send = async (body, input, options) => (await ada.send({ to: ['bo'], body, ...input }, options)).message;
  return {
    ...world,
    read,
    send,
    async sendRead(...given) {
      const message = await send(...given);
      await read(bo, message);
      return message;
    },
    async readAll() {
      for (const by of [ada, bo, user])
        for (const message of (await by.inbox({ limit: 100 })).messages) await read(by, message);
    },
    age: () => clock.advance(2 * DAY_MS),
    bodies: async () => (await store.readThread({ after: 0, limit: 999 })).map(({ opening }) => opening),
  };
}

test('old mail goes, but not what is unread, unacknowledged, expiring or lately read, nor what those need', async () => {
  const { ada, bo, user, send, sendRead, read, age, bodies } = await pruningBus();
  await sendRead('settled');
  const unread = await send('unread');
  await sendRead('unacknowledged', { ack: true });
  await bo.ack(await sendRead('acknowledged', { ack: true }).then(({ id }) => ({ id })));
  await sendRead('expiring', { expires: '30d' });
  await bo.reply({ id: (await sendRead('asked')).id, body: 'unread answer' });
  await sendRead('earlier in its thread', { thread: 'plan' });
  await send('unread in a thread', { thread: 'plan' });
  const late = await send('lately read');
  await age();
  await read(bo, late);
  const all = await bodies();

  expect((await refusal(ada.prune(OLD))).code).toBe('operator_only');
  const dryRun = await user.prune({ ...OLD, dryRun: true });
  expect(await bodies()).toEqual(all);
  expect(await user.prune(OLD)).toEqual({ ...dryRun, dryRun: false });
  expect(dryRun).toMatchObject({ pruned: { messages: 2 }, kept: { messages: 7 } });
  expect(await bodies()).toEqual(all.filter((body) => !['settled', 'acknowledged'].includes(body)));
  expect(await user.trace({ id: unread.id })).toMatchObject({ pruned: true, recipients: [{ state: 'stored' }] });
});

test('a finished task goes with its thread, unless another task or unread mail needs it', async () => {
  const { ada, bo, user, store, readAll, age } = await pruningBus();
  const create = async (title, after, options) =>
    (await ada.createTask({ target: 'bo', title, after }, options)).task.id;
  const finish = async (id) => (await bo.claimTask({ id }), await bo.updateTask({ id, status: 'completed' }), id);
  const first = await finish(await create('first', [], { key: 'k' }));
  await finish(await create('second', [first]));
  const groundwork = await finish(await create('groundwork'));
  await create('open', [await finish(await create('prerequisite', [groundwork]))]);
  await bo.claimTask({ id: await create('held') });
  const unheard = await create('unheard');
  const newest = await finish(await create('newest'));
  await readAll();
  await finish(unheard);
  await age();

  const dryRun = await user.prune({ ...OLD, dryRun: true });
  expect(await user.prune(OLD)).toEqual({ ...dryRun, dryRun: false });
  const tasks = await store.listTasks({ statuses: [], after: 0, limit: 99 });
  expect(tasks.map(({ title }) => title)).toEqual(['groundwork', 'prerequisite', 'open', 'held', 'unheard', 'newest']);
  const threads = new Set((await store.readThread({ after: 0, limit: 99 })).map(({ header }) => header.thread));
  expect([...threads]).toEqual(['task/t5', 'task/t6', 'task/t7']);
  expect((await refusal(create('first', [], { key: 'k' }))).code).toBe('pruned');
  expect([newest, await create('next')]).toEqual(['t8', 't9']);
});

test("a note's task stays, and so do a command that a vault has yet to answer and the newest", async () => {
  const { user, store, clock, age } = await pruningBus();
  const finished = { status: 'completed', target: 'bo', priority: 'normal', lease: null, updatedAt: clock.now() };
  const task = (number, inNote) => ({ type: 'put-task', task: { ...finished, number, inNote } });
  const command = (number, ...awaiting) => ({
    type: 'put-vault-command',
    command: { number, awaiting, submittedAt: clock.now() },
  });
  const changes = [task(1), task(2, { vault: 'v', identifier: 'n' }), task(3), command(1, 'v'), command(2), command(3)];
  await store.transact((transaction) => transaction.apply(changes, clock.now()));
  await age();
  await user.prune(OLD);
  const left = [await store.findTasks([1, 2, 3]), await store.listVaultCommands(0, 9)];
  expect(left.map((records) => records.map(({ number }) => number))).toEqual([
    [2, 3],
    [1, 3],
  ]);
});

test('neither a retry nor a file brings pruned mail back, and a key still finds what was kept', async () => {
  const { ada, user, send, sendRead, age, bodies } = await pruningBus();
  await sendRead('gone', {}, { key: 'gone' });
  const kept = await send('kept', {}, { key: 'kept' });
  const header = { schema: 1, id: 'old', from: 'ada', to: ['bo'], thread: 't', created: '2026-01-01T10:00:00Z' };
  const file = serializeMessage({ header, body: 'imported' });
  const importWith = async (readAt) => {
    const copies = [{ session: null, handle: 'bo', box: 'inbox', readAt }];
    return (await user.importMail({ aliases: [], messages: [{ file, copies }] })).verdicts[0].result;
  };
  expect(await importWith(header.created)).toBe('stored');
  expect((await user.prune(OLD)).pruned.messages).toBe(0);
  await age();
  await user.join({ alias: 'cy' });
  await user.prune(OLD);

  expect((await refusal(send('gone', {}, { key: 'gone' }))).code).toBe('pruned');
  expect((await refusal(ada.sendFile({ file }))).code).toBe('pruned');
  expect([await importWith(null), (await send('kept', {}, { key: 'kept' })).id]).toEqual(['duplicate', kept.id]);
  expect(await bodies()).toEqual(['kept']);
});

test('a follower that was pruned past is told where to go on, and no position comes twice', async () => {
  const { user, send, sendRead, event, age, restart } = await pruningBus();
  await sendRead('old');
  const { position } = await user.journal();
  await age();
  await user.prune(OLD);
  await restart();
  await send('new');

  const { code, details } = await refusal(event({ type: 'message.sent' }, 1));
  expect([code, details.prunedUpTo, (await user.journal()).prunedUpTo]).toEqual(['pruned', position - 1, position - 1]);
  expect((await event({ type: 'message.sent' }, details.prunedUpTo)).position).toBeGreaterThan(position);
});

test('other calls are served during a prune, and a reply made meanwhile keeps what it answers', async () => {
  const { bo, user, store, send, age, bodies } = await pruningBus();
  const sent = await Promise.all(Array.from({ length: 300 }, (_, number) => send(String(number))));
  for (const from of [0, 100, 200]) await bo.markRead({ ids: sent.slice(from, from + 100).map(({ id }) => id) });
  await age();

  const { transact } = store;
  let replying;
  store.transact = async (work) => {
    const result = await transact(work);
    if (await store.wasPruned(sent[0].id)) replying ??= user.reply({ id: sent.at(-1).id, body: 'late' });
    return result;
  };
  expect((await user.prune(OLD)).pruned.messages).toBe(299);
  await replying;
  expect(await bodies()).toEqual(['299', 'late']);
});

test('retention prunes when it is due, and a daemon that starts in between leaves it be', async () => {
  const reports = [];
  let onRun;
  const nextRun = () => new Promise((resolve) => (onRun = resolve));
  const first = nextRun();
  const { sendRead, age, restart, bodies } = await pruningBus({
    retention: { keepMs: DAY_MS, onPruned: (report) => onRun(reports.push(report.pruned.messages)) },
  });
  await first;
  await restart();
  // Enough batches for a run that was wrongly begun to end.
  for (let count = 0; count < 10; count++) await sendRead('old');
  expect(reports).toEqual([0]);

  await Promise.all([nextRun(), age()]);
  expect([reports, await bodies()]).toEqual([[0, 10], []]);
});

test('an agent that has left holds nothing back, and its count of unread mail follows', async () => {
  const { ada, bo, user, as, readAll, age, store } = await pruningBus();
  await user.join({ alias: 'cy', project: 'shop' });
  for (let count = 0; count < 3; count++) {
    await ada.send({ to: ['@all'], body: 'To all', ack: true }).then(({ message }) => bo.ack({ id: message.id }));
    await ada.createTask({ target: '@all', title: 'Job' });
    await bo.updateTask({ id: (await bo.claimTask()).task.id, status: 'completed' });
  }
  await readAll();
  await age();
  expect(await user.prune({ ...OLD, dryRun: true })).toMatchObject({ pruned: { tasks: 2 }, kept: { messages: 3 } });

  await as('cy').leave();
  await readAll();
  expect(await user.prune(OLD)).toMatchObject({ kept: { messages: 0 } });
  expect(await store.countUnread(['cy'])).toEqual([0]);
});

test('an idempotency key lasts a week whatever age is asked for, and the id of a file for good', async () => {
  const { ada, bo, user, send, sendRead, read, clock, store } = await pruningBus();
  const id = '2027-01-01T00-00-00.000Z_pid1_0000000f';
  const header = { schema: 1, id, from: 'ada', to: ['bo'], thread: 'old', created: '2027-01-01T00:00:00.000Z' };
  await read(bo, (await ada.sendFile({ file: serializeMessage({ header, body: 'Filed' }) })).message);
  const keyed = await sendRead('Keyed', {}, { key: 'k' });
  await send('The newest');

  await clock.advance(6 * DAY_MS);
  expect((await user.prune(OLD)).pruned).toMatchObject({ messages: 2, keys: 0 });
  expect((await refusal(send('Keyed', {}, { key: 'k' }))).code).toBe('pruned');

  await clock.advance(8 * DAY_MS);
  expect([(await user.prune({ ...OLD, dryRun: true })).pruned.keys, (await user.prune(OLD)).pruned.keys]).toEqual([
    1, 1,
  ]);
  expect([await store.wasPruned(keyed.id), await store.wasPruned(id)]).toEqual([false, true]);
  expect((await send('Keyed', {}, { key: 'k' })).id).not.toBe(keyed.id);
});
