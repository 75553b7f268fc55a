import { once } from 'node:events';
import { expect, test } from 'vitest';
import { serve } from './support/foreground.ts';
import { connectRaw, rawRequest } from './support/raw-http.ts';
import { IS_FULL } from './support/scale.ts';
import { createWorld } from './support/world.ts';

const STALLED = IS_FULL ? 500 : 50;

test(`${STALLED} clients that stall in mid-request hold up nobody, store nothing, and cannot prevent a stop`, async () => {
  const world = createWorld();
  const daemon = await serve(world, ['bo']);
  const bodies = async () => (await world.bus.inbox({ target: 'bo' })).messages.map(({ body }) => body);
  // The JSON is whole before the request is, so a daemon that made do with a part would have something to store.
  const body = `${JSON.stringify({ to: ['bo'], body: 'slow' })}   `;
  const request = rawRequest('POST /v1/messages', body, { connection: 'close' });

  const stalled = [];
  for (let index = 0; index < STALLED; index++) {
    const cut = request.length - 1 - Math.floor((index / STALLED) * request.length);
    const client = await connectRaw(world);
    await client.write(request.slice(0, cut));
    stalled.push({ ...client, rest: request.slice(cut) });
  }
  await world.bus.send({ to: ['bo'], body: 'meanwhile' });
  expect(await bodies()).toEqual(['meanwhile']);

  const [givesUp, goesOn] = stalled;
  await once(givesUp.socket.resume().end(), 'close');
  await goesOn.write(goesOn.rest);
  expect(await goesOn.answers()).toMatchObject([{ status: 200 }]);
  expect(await bodies()).toEqual(['meanwhile', 'slow']);

  daemon.child.kill('SIGTERM');
  expect((await daemon.done).code).toBe(0);
});

test('a client that stops taking its answer holds up nobody, marks nothing, and cannot prevent a stop', async () => {
  const world = createWorld();
  const daemon = await serve(world, ['bo']);
  await world.bus.send({ to: ['bo'], body: 'x'.repeat(4_000_000) });
  const { socket, write } = await connectRaw(world);
  await write(rawRequest('GET /v1/messages', '', { 'crewline-agent': 'bo' }));
  await once(socket, 'readable');
  expect(String(socket.read(12))).toBe('HTTP/1.1 200');

  await world.bus.send({ to: ['bo'], body: 'meanwhile' });
  expect((await world.bus.inbox({ target: 'bo' })).unread).toBe(2);
  daemon.child.kill('SIGTERM');
  expect((await daemon.done).code).toBe(0);
});
