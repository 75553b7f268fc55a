import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { Sessions } from './sessions.ts';

/** A server's sessions, with the events that they report and the waits for mail that they start. */
function createSessions() {
  const [events, waits] = [[], []];
  const hooks = {
    report: async ({ hook_event_name: name }) => (events.push(name), {}),
    waitForMail: (_fields, signal) => new Promise(() => waits.push(signal)),
  };
  const server = { location: { directory: '/shop' }, session: { get: async () => ({}) } };
  return { sessions: new Sessions(server, hooks), events, waits };
}

test('a conversation is woken until the last terminal that shows it has gone', async () => {
  const { sessions, events, waits } = createSessions();
  sessions.show(process.pid, ['one']);
  sessions.show(process.ppid, ['one']);
  await expect.poll(() => waits).toHaveLength(1);
  sessions.show(process.pid, []);
  expect(waits[0].aborted).toBe(false);

  sessions.show(spawnSync('true').pid, ['one']);
  sessions.show(process.ppid, []);
  await expect.poll(() => events).toEqual(['start', 'end']);
  expect(waits[0].aborted).toBe(true);
});

test('a turn keeps its guards when its terminal has gone, and its end ends the conversation', async () => {
  const { sessions, events, waits } = createSessions();
  sessions.show(process.pid, ['one']);
  const { session } = await sessions.find('one');
  await session.beginTurn('Hello.');
  sessions.show(process.pid, []);
  await session.endTurn('turn_end');
  sessions.review();
  await expect.poll(() => events).toEqual(['start', 'prompt', 'turn_end', 'end']);
  expect(waits.filter(({ aborted }) => !aborted)).toEqual([]);
});
