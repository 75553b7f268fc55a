import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { serve } from '../support/foreground.ts';
import { createWorld } from '../support/world.ts';

const PAGE = 4096;

/** A home with mail, whose daemon has ended by this signal. */
async function usedHome(signal: string) {
  const world = createWorld();
  const daemon = await serve(world, ['bo']);
  await world.bus.send({ to: ['bo'], body: 'precious' });
  daemon.child.kill(signal);
  await daemon.done;
  const file = path.join(world.home, 'bus.db');
  const isNamed = { exit: 1, code: 'database_damaged', message: expect.stringContaining(file) };
  return { ...world, file, isNamed };
}

const DAMAGE: Record<string, (sound: Buffer) => Buffer> = {
  'an overwritten header': (sound) => Buffer.from(sound).fill('x', 0, 100),
  'every page but the first overwritten': (sound) => Buffer.from(sound).fill(0xff, PAGE),
  'only zeros': (sound) => Buffer.alloc(sound.length),
  'half its length': (sound) => sound.subarray(0, sound.length / 2),
  'one byte': (sound) => sound.subarray(0, 1),
  'no bytes': () => Buffer.alloc(0),
};

test('a damaged database is named and kept, and serves again once it is put right', async () => {
  const { file, isNamed, failure, json } = await usedHome('SIGTERM');
  const sound = fs.readFileSync(file);
  for (const [kind, harm] of Object.entries(DAMAGE)) {
    const damaged = harm(sound);
    fs.writeFileSync(file, damaged);
    expect(await failure(['send', 'user', 'hi']), kind).toMatchObject(isNamed);
    expect(fs.readFileSync(file).equals(damaged), kind).toBe(true);
  }
  fs.writeFileSync(file, sound);
  expect((await json(['inbox', 'bo'])).messages).toMatchObject([{ body: 'precious' }]);
});

test('an emptied database keeps the log that a crash left, and only moving it away starts an empty bus', async () => {
  const { file, root, isNamed, failure, json, run } = await usedHome('SIGKILL');
  const log = fs.readFileSync(`${file}-wal`);
  expect(log.includes('precious')).toBe(true);
  fs.truncateSync(file);

  expect(await failure(['agents'])).toMatchObject(isNamed);
  expect(await failure(['backup', path.join(root, 'backup.db')])).toMatchObject(isNamed);
  expect((await run(['doctor', '--json'])).stdout).toContain('E-DBS-001');
  expect(fs.readFileSync(`${file}-wal`).equals(log)).toBe(true);

  fs.renameSync(file, path.join(root, 'damaged.db'));
  expect((await json(['agents'])).agents).toMatchObject([{ alias: 'user' }]);
});
