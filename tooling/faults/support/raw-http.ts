import { once } from 'node:events';
import net from 'node:net';
import path from 'node:path';
import { onTestFinished } from 'vitest';

export function rawRequest(target: string, body: object | string, headers: Record<string, string> = {}): string {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  const lines = Object.entries({ host: 'bus', 'content-type': 'application/json', ...headers }).map(
    ([name, value]) => `${name}: ${value}\r\n`,
  );
  return `${target} HTTP/1.1\r\n${lines.join('')}content-length: ${Buffer.byteLength(text)}\r\n\r\n${text}`;
}

/** A connection to the daemon on which the test chooses every byte. */
export async function connectRaw({ home }) {
  const socket = net.connect(path.join(home, 'daemon.sock'));
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
  socket.on('error', () => undefined);
  return {
    socket,
    write: (text: string) => new Promise((resolve) => socket.write(text, resolve)),
    /** Every answer until the daemon hangs up, which a request with `connection: close` asks for. */
    async answers() {
      const text = Buffer.concat(await socket.toArray()).toString();
      return [...text.matchAll(/HTTP\/1\.1 (\d+).*?\r\n\r\n(.*?)(?=HTTP\/1\.1 |$)/gs)].map(([, status, body]) => ({
        status: Number(status),
        ...JSON.parse(body),
      }));
    },
  };
}
