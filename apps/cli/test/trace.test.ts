import fs from 'node:fs';
import { expect, test } from 'vitest';
import { rootOf } from './support/amq.ts';
import { createWorld, worldWith } from './support/world.ts';

const as = (agent) => ({ caller: { agent } });

test('trace tells each recipient apart, and ends on why one has not read it', async () => {
  const world = await worldWith('ada', 'bo', 'cy');
  await world.bus.label({ label: 'api' }, as('bo'));
  const { id, shortId } = await world.send('ada', { to: ['api', 'cy'], subject: 'Ship\x1b[2J' });
  await world.bus.leave({}, as('bo'));
  await world.bus.markRead({ ids: [id] }, as('cy'));

  const { code, stdout } = await world.run(['trace', shortId]);
  expect(code).toBe(0);
  expect(
    stdout
      .replace(/ +\+\S+ /g, '+T')
      .split('\n')
      .slice(1),
  ).toEqual([
    'Subject: Ship\\x1b[2J',
    'To cy, by alias',
    'To api, by label: bo',
    '',
    'bo',
    '+T left: it chose to leave',
    '+T still unread: it is departed, and nothing listens for its mail',
    '',
    'cy',
    '+T read it',
    '',
    'Unread: bo has left. Write to somebody else. Its mail is kept in case it comes back.',
    '',
  ]);
  expect((await world.run(['trace', shortId, '--depth', '1'])).stdout).toContain('Stopped early');
  expect(await world.failure(['trace', 'ffffffff'])).toMatchObject({ exit: 3, code: 'unknown_message' });
});

test("trace follows mail into an AMQ root, and to that root's dead letters", async () => {
  const world = await worldWith('bo');
  const amq = rootOf(world, '.agent-mail', { 'ada/inbox/new/.keep': '' });
  await world.json(['amq', 'link']);
  const { id } = await world.send('bo', { to: ['ada'] });
  await world.event({ type: 'delivery.notified', id });
  amq.put(`ada/receipts/${id}__ada__dlq.json`, JSON.stringify({ emitted_at: new Date() }));
  await world.event({ type: 'delivery.lapsed', id });
  expect((await world.json(['trace', id])).recipients).toMatchObject([
    {
      steps: [{ what: 'written_to_amq', detail: amq.root }, { what: 'dead_letter' }],
      unread: { cause: 'dead_letter' },
    },
  ]);
});

test("status is the operator's line or an agent's, with none of their text", async () => {
  const world = await worldWith('ada', 'bo');
  const { task } = await world.bus.createTask({ target: 'bo', title: '$(date)' });
  await world.bus.claimTask({}, as('bo'));
  await world.bus.updateTask({ id: task.id, status: 'needs_input', note: '#(date)' }, as('bo'));

  const [operator, agent, value] = await Promise.all([
    world.run(['status']),
    world.run(['status'], { env: { CREWLINE_AGENT: 'bo' } }),
    world.json(['status']),
  ]);
  expect(operator).toMatchObject({ code: 0, stdout: '1 unread · 1 stuck · 0 online\n' });
  expect(agent.stdout).toMatch(new RegExp(`^bo: (1 unread · )?${task.id} needs_input · away\n$`));
  expect(value).toEqual({
    daemon: 'running',
    operator: {
      unread: 1,
      atPrompt: [],
      stuck: 1,
      lapsed: 0,
      dead: [],
      online: 0,
      working: 0,
      needs: [{ kind: 'task', agent: 'bo', status: 'needs_input' }],
      recovering: [],
    },
  });
  expect(await world.failure(['status', '--as', 'nobody'])).toMatchObject({ code: 'not_joined' });
});

test('status starts nothing, and does not hang on a frozen daemon', async () => {
  const world = createWorld();
  expect(await world.run(['status'])).toMatchObject({ code: 0, stdout: 'crewline: not running\n', stderr: '' });
  expect(fs.existsSync(world.home)).toBe(false);

  await world.json(['daemon', 'start']);
  const pid = await world.killDaemon('SIGSTOP');
  const started = performance.now();
  const frozen = await world.run(['status']).finally(() => process.kill(pid, 'SIGCONT'));
  expect(frozen).toMatchObject({ code: 4, stdout: 'crewline: daemon not answering\n' });
  expect(performance.now() - started).toBeLessThan(3000);
});
