import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { refusal, testBus } from './test-bus.ts';

const SHOP = { project: { key: 'shop', name: 'shop' } };
const codeOf = async (promise) => (await refusal(promise)).code;

/** An agent whose runner is the test. */
async function runAgent({ as }, fields = {}, starter = as(SHOP)) {
  const token = randomUUID();
  const stream = starter.runAgent({
    token,
    harness: 'claude',
    pid: 1,
    place: { worktree: '/w', branch: null },
    ...fields,
  });
  const { agent } = (await stream.next()).value;
  return { ...agent, stream, self: as({ token }) };
}

test('a stop reaches the runner, and is answered once its agent has left', async () => {
  const bus = await testBus();
  const { alias, spawned, stream, self } = await runAgent(bus);
  expect(spawned).toBe(true);
  const stopped = bus.user.stopAgent({ target: alias, wait: 30 });
  expect((await stream.next()).value.isStopping).toBe(true);
  await self.leave();
  expect((await stopped).agents).toMatchObject([{ alias, presence: 'departed' }]);
  expect((await stream.next()).done).toBe(true);
});

test('an agent whose runner has gone is stopped at once, and one that nobody spawned is refused', async () => {
  const bus = await testBus();
  const { alias, stream } = await runAgent(bus);
  await stream.return();
  expect((await bus.user.stopAgent({ target: alias })).agents).toMatchObject([{ presence: 'departed' }]);
  expect(await codeOf(bus.user.stopAgent({ target: 'ada' }))).toBe('not_spawned');
});

test("only a person starts or stops an agent, and a teammate not another's", async () => {
  const bus = await testBus();
  const { alias, self } = await runAgent(bus);
  for (const agent of [bus.ada, self]) {
    expect(await codeOf(runAgent(bus, {}, agent))).toBe('operator_only');
    expect(await codeOf(agent.stopAgent({ target: alias }))).toBe('operator_only');
  }
  const { token } = await bus.user.createToken({ kind: 'person', name: 'maya', projects: ['shop'] });
  expect(await codeOf(bus.as({ token }).stopAgent({ target: alias }))).toBe('beyond_token');
});

test('a runner that starts again has its agent back, with a new token, but never beside the first', async () => {
  const bus = await testBus();
  const first = await runAgent(bus);
  expect(await codeOf(runAgent(bus, { alias: first.alias }))).toBe('alias_held');
  await first.stream.return();
  expect((await runAgent(bus, { alias: first.alias })).alias).toBe(first.alias);
  expect(await codeOf(first.self.whoami())).toBe('invalid_token');
  expect((await runAgent(bus, { alias: 'ada' })).alias).not.toBe('ada');
});

test('a worker that is for one task is offered no other, and makes that one land', async () => {
  const bus = await testBus({});
  for (const title of ['One', 'Two']) await bus.as(SHOP).createTask({ target: '@all', title, allowEmpty: true });
  const { self } = await runAgent(bus, { task: { id: 't1', as: 'worker', mustLand: true } });
  await bus.as(SHOP).createTask({ target: '@all', title: 'Three', allowEmpty: true });
  expect((await self.inbox()).messages.map(({ subject }) => subject).join()).not.toMatch(/Two|Three/);
  expect((await bus.user.tasks()).tasks.filter(({ land }) => land).map(({ id }) => id)).toEqual(['t1']);
});
