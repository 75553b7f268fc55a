import { expect, test } from 'vitest';
import { letter, rootOf } from './support/amq.ts';
import { worldWith } from './support/world.ts';

const asBo = { caller: { agent: 'bo' } };

test('pruned mail leaves the search and the journal, and no import or link brings it back', async () => {
  const world = await worldWith('bo');
  const { json, failure, run, bus, send, unread } = world;
  const amq = rootOf(world, '.agent-mail', { 'ada/inbox/new/.keep': '', 'bo/inbox/new/.keep': '' });
  await json(['amq', 'link', '--map', 'bo=bo']);
  amq.put('bo/inbox/new/old.md', letter('old', 'ada', 'bo'));
  await amq.holds('bo/inbox/cur', ['old.md']);
  await bus.markRead({ ids: ['old'] }, asBo);
  await amq.holds('bo/receipts', ['old__bo__drained.json']);
  // Crossings go in order, so once this one has, the receipt waits no more.
  const { id } = await send('bo', { to: ['ada'], body: 'old, and unread' });
  await world.event({ type: 'delivery.notified', id });

  expect((await run(['prune', '--older-than', '0', '--dry-run'])).stdout).toMatch(/^This would prune 1 message,/);
  expect(await json(['prune', '--older-than', '0'])).toMatchObject({ pruned: { messages: 1 }, kept: { messages: 1 } });
  expect((await bus.search({ query: 'old' })).messages).toMatchObject([{ id }]);
  const [watched] = await Promise.all([failure(['watch', '--after', '1']), json(['amq', 'import'])]);
  expect(watched).toMatchObject({ exit: 3, code: 'pruned' });

  amq.put('bo/inbox/new/again.md', letter('old', 'ada', 'bo'));
  const [notice] = (await bus.inbox({ wait: 20 })).messages;
  expect((await bus.messages({ ids: [notice.id] })).messages[0].body).toMatch(/dead letter.*pruned/);
  expect([await unread('bo'), await unread('ada')]).toEqual([0, 1]);
});

test('the retention setting prunes in the background, and 0 is refused', async () => {
  const { start, failure, bus, send } = await worldWith('ada', 'bo');
  await bus.markRead({ ids: [(await send('ada', { body: 'read' })).id] }, asBo);
  const { id } = await send('ada', { body: 'unread' });
  await bus.daemon.stop();
  expect(await failure(['daemon', 'run', '--retention', '0'])).toMatchObject({ code: 'invalid_config' });

  const daemon = start(['daemon', 'run', '--retention', '1ms']);
  await Promise.all([daemon.printed(/running/), daemon.printed(/"Pruned"/, 'stderr')]);
  expect((await bus.thread({ id })).messages).toMatchObject([{ id }]);
});
