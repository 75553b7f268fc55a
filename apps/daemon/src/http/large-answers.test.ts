import { once } from 'node:events';
import http from 'node:http';
import Fastify from 'fastify';
import { expect, onTestFinished, test } from 'vitest';
import { answerErrorsAsJson } from './errors.ts';
import { jsonPieces } from './json-pieces.ts';
import { LargeAnswers } from './large-answers.ts';

const BYTES = 24 * 1024 * 1024;
const NEVER = 600_000;

/** A server with room for one answer. */
async function serve(deadlines) {
  const answers = new LargeAnswers(BYTES, {
    waitMs: NEVER,
    idleMs: NEVER,
    contended: { idleMs: NEVER, totalMs: NEVER },
    ...deadlines,
  });
  const app = Fastify({ forceCloseConnections: true });
  const closings = [];
  answerErrorsAsJson(app);
  app.get('/', async (_request, reply) => {
    closings.push(once(reply.raw, 'close'));
    await answers.makeRoom(reply.raw, BYTES);
    return answers.payloadOf(reply, { body: 'x'.repeat(BYTES) });
  });
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => app.close());
  const neverRead = async () => (await once(http.get(url), 'response'))[0].on('error', () => undefined);
  return { url, closings, neverRead };
}

test('the pieces of an answer read as the answer, wherever a long text is cut', () => {
  const answer = {
    list: [{ body: `a${'😀'.repeat(70_000)}"\n\0`, gone: undefined, deep: { deeper: [1] } }, null],
    more: false,
  };
  const bytes = Buffer.concat([...jsonPieces(answer)].map((piece) => Buffer.from(piece)));
  expect(JSON.parse(bytes.toString())).toEqual(answer);
});

test('a client that does not read is dropped for one that waits, which gets its whole answer', async () => {
  const { url, closings, neverRead } = await serve({ contended: { idleMs: 100, totalMs: NEVER } });
  await neverRead();
  expect((await (await fetch(url)).json()).body).toHaveLength(BYTES);
  await closings[0];
});

test('and after a deadline in any case, with an answer that cannot be taken for whole', async () => {
  const { closings, neverRead } = await serve({ idleMs: 100, contended: { idleMs: 100, totalMs: NEVER } });
  const response = await neverRead();
  await closings[0];
  await expect(response.toArray()).rejects.toThrow('aborted');
});

test('a call that finds no room is told to try again, and finds it once the other has hung up', async () => {
  const { url, closings, neverRead } = await serve({ waitMs: 50 });
  const first = await neverRead();
  const refused = await fetch(url);
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '1']);
  first.destroy();
  await closings[0];
  expect((await fetch(url)).status).toBe(200);
});
