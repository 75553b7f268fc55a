import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { letter, rootOf } from './support/amq.ts';
import { worldWith } from './support/world.ts';

const asBo = { caller: { agent: 'bo' } };

/** `bo` is on the bus, and `ada` in AMQ. */
async function linkedWorld() {
  const world = await worldWith('bo');
  const amq = rootOf(world, '.agent-mail', { 'ada/inbox/new/.keep': '' });
  await world.json(['amq', 'link']);
  return { ...world, amq };
}

test('mail and receipts cross both ways, for those who come later too', async () => {
  const world = await linkedWorld();
  const { amq, bus } = world;
  const { id } = await world.send('bo', { to: ['ada'] });
  await world.event({ type: 'delivery.notified', id });
  expect(amq.read(`ada/inbox/new/${id}.md`)).toBe(amq.read(`bo/outbox/sent/${id}.md`));
  amq.put(`ada/receipts/${id}__ada__drained.json`, '{"emitted_at": "2026-01-02T00:00:00Z"}');
  await world.event({ type: 'delivery.read', id });

  amq.put('bo/inbox/new/answer.md', letter('answer', 'ada', 'bo', { refs: [id] }));
  expect((await bus.receipts({ id, until: 'reply', wait: 20 })).deliveries).toMatchObject([{ answer: 'answer' }]);
  await amq.holds('bo/inbox/cur', ['answer.md']);
  await bus.ack({ id: 'answer' }, asBo);
  expect([amq.names('bo/receipts'), (await bus.links({})).links[0].backlog]).toEqual([[], 0]);
  await world.json(['read', '--as', 'bo']);
  await amq.holds('bo/receipts', ['answer__bo__drained.json']);

  await bus.join({ alias: 'cy', project: 'blog' });
  await amq.holds('cy/inbox/new', []);
  amq.put('dee/presence.json', '{}');
  await world.event({ type: 'agent.joined', alias: 'dee' });
  for (const handle of ['ada', 'bo', 'cy'])
    amq.put(`${handle}/inbox/new/all.md`, letter('all', 'dee', ['ada', 'bo', 'cy']));
  await Promise.all([amq.holds('bo/inbox/cur', ['all.md', 'answer.md']), amq.holds('cy/inbox/cur', ['all.md'])]);
  // An import does not take what the link has claimed for read.
  await world.json(['amq', 'import']);
  expect(await Promise.all(['ada', 'bo', 'cy'].map(world.unread))).toEqual([0, 1, 1]);
  expect(JSON.parse(fs.readFileSync(`${amq.root}/meta/config.json`)).agents).toEqual(['bo', 'cy']);
  expect(await world.failure(['join', 'ada'])).toMatchObject({ code: 'alias_held' });

  await world.json(['amq', 'unlink']);
  const late = await world.send('bo', { to: ['ada'] });
  await bus.markRead({ ids: ['all'] }, asBo);
  await bus.join({ alias: 'dee' });
  expect(await world.failure(['amq', 'link'])).toMatchObject({ details: { handles: ['dee'] } });
  await world.json(['amq', 'link', '--map', 'dee=dee']);
  expect(amq.names('bo/receipts')).toContain('all__bo__drained.json');
  expect(amq.names('ada/inbox/new')).toEqual([`${id}.md`, `${late.id}.md`, 'all.md']);
});

test('a file cannot speak as the operator or a bus agent, and a link leads nowhere', async () => {
  const world = await linkedWorld();
  const { amq, bus } = world;
  fs.writeFileSync(`${world.root}/outside.md`, letter('outside', 'ada', 'bo'));
  fs.symlinkSync(`${world.root}/outside.md`, amq.at('bo/inbox/new/link.md'));
  for (const from of ['user', 'bo', 'crewline']) amq.put(`bo/inbox/new/${from}.md`, letter(from, from, 'bo'));
  amq.put('bo/inbox/new/torn.md', '---');
  await amq.holds('bo/inbox/new', ['link.md']);
  expect(amq.names('bo/receipts')).toEqual(['bo', 'crewline', 'torn', 'user'].map((id) => `${id}__bo__dlq.json`));
  expect(amq.names('bo/dlq/new').map((name) => amq.read(`bo/dlq/new/${name}`))).toContainEqual(
    expect.stringMatching(/^---\n\{[^]*"original_id": "torn",[^]*"parse_error"[^]*\n---\n---$/),
  );
  await world.event({ subject: 'An AMQ link needs a look' });
  expect([await world.unread('bo'), (await bus.links({})).links[0].problems]).toEqual([
    0,
    [expect.stringContaining('link.md')],
  ]);
});

test("a handle that is a bus agent's alias crosses under the name that it is mapped to", async () => {
  const world = await worldWith('ada');
  const amq = rootOf(world, 'mail', { 'ada/presence.json': '{}' });
  expect(await world.failure(['amq', 'link', 'mail'])).toMatchObject({ exit: 5, code: 'handle_taken' });
  await world.json(['amq', 'link', 'mail', '--map', 'ada=theirs']);
  const { id } = await world.send('ada', { to: ['theirs'] });
  await amq.holds('ada/inbox/new', [`${id}.md`]);
  expect(amq.read(`ada/inbox/new/${id}.md`)).toMatch(/"from": "ada-bus",\s+"to": \[\s+"ada"/);
  amq.put('ada-bus/inbox/new/back.md', letter('back', 'ada', 'ada-bus', { thread: 'p2p/ada__ada-bus' }));
  expect(await world.event({ id: 'back' })).toMatchObject({ from: 'theirs', to: ['ada'], thread: 'p2p/ada__theirs' });
});

test('a kill at each step of each crossing loses nothing and doubles nothing', async () => {
  const world = await linkedWorld();
  const { amq, bus } = world;
  amq.put('bo/inbox/new/first.md', letter('first', 'ada', 'bo'));
  await amq.holds('bo/inbox/cur', ['first.md']);
  // With the root away, a receipt and a message wait for it.
  fs.renameSync(amq.root, `${amq.root}.away`);
  await bus.markRead({ ids: ['first'] }, asBo);
  const { id } = await world.send('bo', { to: ['ada'] });
  await bus.daemon.stop();
  fs.renameSync(`${amq.root}.away`, amq.root);
  amq.put('bo/inbox/new/second.md', letter('second', 'ada', 'bo'));
  amq.put('bo/inbox/new/forged.md', letter('forged', 'user', 'bo'));

  const log = `${world.root}/kills`;
  fs.writeFileSync(log, '');
  const env = {
    KILL_IN: amq.root,
    KILL_LOG: log,
    NODE_OPTIONS: `--require ${path.join(import.meta.dirname, 'support/kill-at-each-step.cjs')}`,
  };
  const killsSoFar = () => fs.readFileSync(log, 'utf8');
  while (!/after renameSync.*second\.md/.test(killsSoFar())) {
    expect((await world.start(['daemon', 'run'], { env }).done).signal).toBe('SIGKILL');
    // AMQ drains in between, as it would.
    for (const name of amq.names('ada/inbox/new')) {
      expect(fs.existsSync(amq.at(`ada/inbox/cur/${name}`))).toBe(false);
      amq.put(`ada/inbox/cur/${name}`, amq.read(`ada/inbox/new/${name}`));
      fs.rmSync(amq.at(`ada/inbox/new/${name}`));
    }
  }
  expect(killsSoFar().trim().split('\n')).toHaveLength(14);

  await world.json(['daemon', 'start']);
  await world.event({ type: 'delivery.notified', id });
  const folders = ['ada/inbox/new', 'ada/inbox/cur', 'bo/outbox/sent', 'bo/inbox/new', 'bo/inbox/cur', 'bo/receipts'];
  expect([...folders.map(amq.names), amq.names('bo/dlq/new').length]).toEqual([
    ...[[], [`${id}.md`], [`${id}.md`], [], ['first.md', 'second.md']],
    ...[['first__bo__drained.json', 'forged__bo__dlq.json'], 1],
  ]);
  expect((await bus.inbox({ status: 'all' }, asBo)).messages.map((message) => message.id)).toEqual(['second', 'first']);
}, 90_000);

test.skipIf(spawnSync('sh', ['-c', 'command -v amq']).status !== 0)(
  'the real amq asks a bus agent, and drains its answer and an export',
  async () => {
    const world = await worldWith('bo');
    async function amq(command, root = 'mail') {
      const { code, stdout, stderr } = await world.shell(`amq ${command} --root "$PWD/${root}"`, {
        env: { AMQ_NO_UPDATE_CHECK: '1' },
      });
      expect(code, stderr).toBe(0);
      return stdout;
    }
    await amq('init --agents ada');
    await world.json(['amq', 'link', 'mail']);
    const asking = amq('send --me ada --to bo --strict --kind question --body "Which port?" --wait-for drained');
    await world.bus.inbox({ wait: 20 }, asBo);
    const [question] = (await world.json(['read', '--as', 'bo'])).messages;
    await asking;

    const { message } = await world.bus.reply({ id: question.id, body: '8080' }, asBo);
    await world.event({ type: 'delivery.notified', id: message.id });
    await world.json(['amq', 'export', 'copy']);
    for (const root of ['mail', 'copy'])
      expect(await amq('drain --me ada --strict --include-body', root)).toContain('8080');
    await world.event({ type: 'delivery.read', id: message.id });

    rootOf(world, 'mail').put('bo/inbox/new/forged.md', letter('forged', 'user', 'bo'));
    await world.event({ subject: 'An AMQ link needs a look' });
    expect(await amq('dlq list --me bo --json')).toContain('"original_id": "forged"');
  },
);
