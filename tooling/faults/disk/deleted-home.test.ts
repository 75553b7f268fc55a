import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { serve } from '../support/foreground.ts';
import { connectRaw, rawRequest } from '../support/raw-http.ts';
import { createWorld } from '../support/world.ts';

test.each([
  ['home', ''],
  ['database', 'bus.db'],
])('a daemon whose %s is deleted acknowledges nothing more, and stops', async (_, name) => {
  const world = createWorld();
  const daemon = await serve(world, []);
  const { write, answers } = await connectRaw(world);
  fs.rmSync(path.join(world.home, name), { recursive: true });

  await write(rawRequest('POST /v1/messages', { to: ['user'], body: 'hi' }, { connection: 'close' }));
  // A daemon that has noticed already says that it is stopping, or hangs up.
  const outcomes = (await answers().catch(() => [])).map(({ error }) => error?.code);
  expect([['storage_failed'], ['daemon_stopping'], []]).toContainEqual(outcomes);
  expect((await daemon.done).stderr).toContain('was deleted or replaced');

  await world.json(['send', 'user', 'afresh']);
  expect((await world.bus.inbox({})).messages).toMatchObject([{ body: 'afresh' }]);
});

test("a daemon whose home is deleted leaves its successor's socket and mail alone", async () => {
  const world = createWorld();
  const daemon = await serve(world, ['bo']);
  // Held, so that it goes on to stop only when the successor's files are there.
  daemon.child.kill('SIGSTOP');
  fs.rmSync(world.home, { recursive: true });
  await world.json(['send', 'user', 'afresh']);
  const successor = await world.json(['daemon', 'status']);
  daemon.child.kill('SIGCONT');
  expect((await daemon.done).stderr).toContain('was deleted or replaced');
  expect(await world.json(['daemon', 'status'])).toEqual(successor);

  process.kill(successor.pid, 'SIGKILL');
  expect((await world.json(['inbox'])).messages).toMatchObject([{ body: 'afresh' }]);
});
