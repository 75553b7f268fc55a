import fs from 'node:fs';
import path from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { as, serve } from '../support/foreground.ts';
import { whyNoSmallDisk, worldOnSmallDisk } from './small-disk.ts';

const obstacle = whyNoSmallDisk();
beforeEach(({ skip }) => skip(obstacle !== undefined, obstacle));

const SAYS_FULL = { code: 1, stderr: expect.stringMatching(/The disk that holds .* is full.*Free some space/s) };

const bodiesOf = async (bus) => (await bus.inbox({ target: 'bo', limit: 1000 })).messages.map(({ body }) => body);

/** The log may have room of its own, so a full disk need not refuse the very next send. */
async function sendUntilRefused(bus, acknowledged: string[]) {
  for (;;) {
    const body = `letter ${acknowledged.length}`;
    const refusal = await bus.send({ to: ['bo'], body }, { ...as('ada'), key: body.replace(' ', '-') }).then(
      () => void acknowledged.push(body),
      (error) => error,
    );
    if (refusal) return refusal;
  }
}

test.each([
  ["the home's log", 'daemon.log'],
  ['another file on it', 'service.log'],
])('a full disk refuses sends, serves reads and recovers, with stderr in %s', async (_, log) => {
  const world = await worldOnSmallDisk();
  const { bus, crewline } = world;
  const daemon = await serve(world, ['ada', 'bo'], crewline(`daemon run --json 2>> "$CREWLINE_HOME/${log}"`));
  const acknowledged = ['before'];
  const { id } = (await bus.send({ to: ['bo'], body: 'before' }, as('ada'))).message;
  // So that the index is there, and meets the full disk too.
  await bus.search({ query: 'before' });

  world.fill();
  expect(await sendUntilRefused(bus, acknowledged)).toMatchObject({ code: 'storage_full' });
  // Enough refusals that the daemon's own log has no room for them either.
  for (let refusals = 0; refusals < 20; refusals++)
    expect(await sendUntilRefused(bus, acknowledged)).toMatchObject({ code: 'storage_full' });
  // Longer than the log, in which a checkpoint may make room at any moment.
  fs.writeFileSync(path.join(world.project, 'long.md'), 'x'.repeat(6_000_000));
  expect(await crewline('send bo --file long.md --as ada').done).toMatchObject(SAYS_FULL);

  expect(await bodiesOf(bus)).toEqual(acknowledged);
  expect(await crewline(`read ${id}`).done).toMatchObject({ code: 0, stdout: expect.stringContaining('before') });
  expect((await bus.inbox({ wait: 60 }, as('bo'))).unread).toBe(acknowledged.length);

  world.makeRoom();
  // Under the key of the refused send, which a stored remnant of that would turn into a conflict.
  await bus.send({ to: ['bo'], body: 'after' }, { ...as('ada'), key: `letter-${acknowledged.length}` });
  expect((await bus.search({ query: 'after' })).messages).toHaveLength(1);
  expect((await bus.daemon.status()).pid).toBe(daemon.child.pid);

  daemon.child.kill('SIGKILL');
  await daemon.done;
  await serve(world, [], crewline('daemon run --json'));
  expect(await bodiesOf(bus)).toEqual([...acknowledged, 'after']);
});

test('a daemon that has no room to start says so, in a new home and in a used one', async () => {
  const world = await worldOnSmallDisk();
  const { bus, crewline } = world;
  for (const body of ['first', 'second']) {
    world.fill();
    expect(await crewline('daemon run').done).toMatchObject(SAYS_FULL);
    world.makeRoom();
    const daemon = await serve(world, ['bo'], crewline('daemon run --json'));
    await bus.send({ to: ['bo'], body });
    if (body === 'second') expect(await bodiesOf(bus)).toEqual(['first', 'second']);
    await bus.daemon.stop();
    await daemon.done;
  }
});
