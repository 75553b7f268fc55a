import { once } from 'node:events';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { serve } from './support/foreground.ts';
import { createWorld, worldWith } from './support/world.ts';

/** Far more than a pipe holds, so the reader cannot finish until somebody takes its output. */
const LONG = 'x'.repeat(4_000_000);

describe('mail stays unread, and can be read again', () => {
  test.each([
    ['is killed', (child) => child.kill('SIGKILL'), { signal: 'SIGKILL' }],
    ['finds its pipe closed', (child) => child.stdout.destroy(), { code: 1 }],
  ])('when a reader %s in mid-read', async (_, interrupt, ending) => {
    const { start, json, send, unread } = await worldWith('ada', 'bo');
    await send('ada', { body: LONG });
    const { child, done } = start(['read', '--as', 'bo']);
    await once(child.stdout, 'data');
    interrupt(child);
    expect(await done).toMatchObject(ending);
    expect(await unread('bo')).toBe(1);

    expect((await json(['read', '--as', 'bo'])).messages[0].body === LONG).toBe(true);
    expect(await unread('bo')).toBe(0);
  });

  test.skipIf(!fs.existsSync('/dev/full'))('when the output cannot be written', async () => {
    const { shell, send, unread } = await worldWith('ada', 'bo');
    await send('ada');
    expect(await shell('"$CREWLINE" read --as bo > /dev/full')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('ENOSPC'),
    });
    expect(await unread('bo')).toBe(1);
  });
});

test("a daemon whose log's pipe is closed goes on serving", async () => {
  const world = createWorld();
  const daemon = await serve(world, ['bo'], world.start(['daemon', 'run', '--json', '--log-requests']));
  await once(daemon.child.stderr.destroy(), 'close');
  for (const body of ['one', 'two']) await world.bus.send({ to: ['bo'], body });
  await world.bus.daemon.stop();
  expect((await daemon.done).code).toBe(0);
});
