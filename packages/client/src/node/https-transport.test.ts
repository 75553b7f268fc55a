import { once } from 'node:events';
import net from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { createClient } from '../index.ts';

/** A client of a server that answers each request with these bytes, and closes. */
async function clientOf(answer) {
  const server = net.createServer((socket) =>
    socket.on('error', () => undefined).once('data', (request) => socket.end(answer(request.toString()))),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return createClient({ env: {}, remote: { url: `http://127.0.0.1:${server.address().port}` } });
}

test('a stream that a proxy ends by closing is taken up again', async () => {
  const client = await clientOf((request) => {
    const position = Number(/after=(\d+)/.exec(request)[1]) + 1;
    return `HTTP/1.0 200 OK\r\n\r\ndata: {"position":${position}}\n\n`;
  });
  const positions = [];
  for await (const { position } of client.events({ after: 0 })) if (positions.push(position) === 3) break;
  expect(positions).toEqual([1, 2, 3]);
});

test('a key travels as UTF-8, and a long cookie in the answer does no harm', async () => {
  const client = await clientOf((request) => {
    const key = /^idempotency-key: (.*)\r/im.exec(request)[1];
    return `HTTP/1.0 200 OK\r\nset-cookie: ${'x'.repeat(20_000)}\r\n\r\n${JSON.stringify({ key })}`;
  });
  expect(await client.send({ to: ['bo'], body: 'é' }, { key: 'deploy—1 é' })).toEqual({ key: 'deploy—1 é' });
});
