import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createClient } from '../index.ts';

/** A client whose daemon gives this answer to everything. */
async function clientAnswered(status, body) {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'cl-answer-'));
  const response = `HTTP/1.1 ${status} -\r\nretry-after: 3600\r\ncontent-length: ${body.length}\r\n\r\n${body}`;
  const server = net.createServer((socket) =>
    socket.on('error', () => undefined).once('data', () => socket.end(response)),
  );
  await once(server.listen(path.join(home, 'daemon.sock')), 'listening');
  const client = createClient({ env: { CREWLINE_HOME: home } });
  onTestFinished(() => {
    client.close();
    server.close();
    fs.rmSync(home, { recursive: true });
  });
  return client;
}

const NOT_OURS = { code: 'daemon_unreachable', message: expect.stringContaining('not as Crewline does') };

test.for([
  [200, '7', NOT_OURS],
  [404, '{"error":{"code":"unknown_target","details":{}}}', NOT_OURS],
  [404, '{"error":{"code":"unknown_target","message":"No.","details":null}}', NOT_OURS],
  [429, '{"error":{"code":"rate_limited","message":"No.","details":null}}', { code: 'rate_limited' }],
])('an answer of %s with %s is a typed error', async ([status, body, error]) => {
  const client = await clientAnswered(status, body);
  await expect(client.journal({})).rejects.toMatchObject(error);
});

test.for(['data: {"position":', 'data: null', 'event: error\ndata: {}'])(
  '%j ends a stream with a typed error',
  async (event) => {
    const client = await clientAnswered(200, `${event}\n\n`);
    await expect(client.events({ after: 0 })[Symbol.asyncIterator]().next()).rejects.toMatchObject(NOT_OURS);
  },
);

test('a refusal cannot be of any length', async () => {
  const client = await clientAnswered(500, ' '.repeat(16 * 1024 * 1024 + 1));
  await expect(client.journal({})).rejects.toThrow('its answer is over 16777216 bytes');
});
