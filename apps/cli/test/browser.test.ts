import vm from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { createWorld } from './support/world.ts';

const ENTRY = `
  export * from '@crewline/client/browser';
  export * from '@crewline/protocol/wire';
  export * from '@crewline/station';`;

/** What a page has. Node's own `process`, `Buffer` and `require` are not among them. */
const WEB_GLOBALS = { AbortController, clearTimeout, fetch, performance, setTimeout, TextDecoder, URL };

async function loadAsPage() {
  const { outputFiles } = await build({
    stdin: { contents: ENTRY, resolveDir: import.meta.dirname },
    bundle: true,
    platform: 'browser',
    conditions: ['@crewline/source'],
    globalName: 'crewline',
    write: false,
  });
  return vm.runInNewContext(`${outputFiles[0].text}; crewline`, { ...WEB_GLOBALS });
}

test('the station and the client bundle for a browser, and follow a real bus with only what a page has', async () => {
  const { choicesFor, createBrowserClient, Mirror, needsOf } = await loadAsPage();
  const world = createWorld();
  const { url } = await world.json(['daemon', 'start'], { env: { CREWLINE_LISTEN: '127.0.0.1:0' } });
  const { token } = await world.bus.createToken({ kind: 'operator' });
  await world.bus.join({ alias: 'ada', project: 'shop' });

  const bus = createBrowserClient({ url, token });
  const mirror = new Mirror(bus, 'user');
  const stopper = new AbortController();
  const following = mirror.follow({ onChange() {}, onError: expect.unreachable }, () => {}, stopper.signal);
  await expect.poll(() => needsOf(mirror)?.length).toBe(0);

  await world.bus.send({ to: ['user'], body: 'Which port? é' }, { caller: { agent: 'ada' } });
  await expect.poll(() => needsOf(mirror)?.[0]?.message.preview).toBe('Which port? é');
  const { reply } = choicesFor(mirror, { kind: 'message', message: needsOf(mirror)[0].message });
  expect(await reply.run(bus, 'Port 80.', {})).toMatch(/^Sent to ada/);
  expect((await world.bus.inbox({ target: 'ada' })).messages).toMatchObject([{ preview: 'Port 80.' }]);

  await expect(bus.send({ to: ['nobody'], body: 'Hi' })).rejects.toMatchObject({ code: 'unknown_target' });
  stopper.abort();
  await following;
});
