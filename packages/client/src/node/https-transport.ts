import type { ClientRequest, IncomingMessage } from 'node:http';
import type { TLSSocket } from 'node:tls';
import type { RemoteEndpoint } from '../core/endpoint.ts';
import { remoteTransport, type Incoming } from '../core/remote-transport.ts';
import {
  CONNECT_TIMEOUT_MS,
  connectionError,
  MAX_HEADER_BYTES,
  NOT_TLS,
  UNTRUSTED,
  type Transport,
} from '../core/transport.ts';

/** Reaches a remote bus with Node's own HTTP client, which only such a client pays to load. */
export function httpsTransport({ url, ca }: RemoteEndpoint): Transport {
  const isSecure = url.protocol === 'https:';
  const http = isSecure ? process.getBuiltinModule('node:https') : process.getBuiltinModule('node:http');
  const agent = new http.Agent({ keepAlive: true, noDelay: true, ca });

  return remoteTransport(
    ({ method, path, headers, body }, signal) =>
      new Promise<Incoming>((resolve, reject) => {
        const request = http.request(url, { agent, method, path, headers, maxHeaderSize: MAX_HEADER_BYTES });
        // Node's own `signal` option would raise an error on a socket that nobody listens to any more.
        signal.addEventListener('abort', () => request.destroy());
        limitConnecting(request, isSecure ? 'secureConnect' : 'connect');
        request.on('response', (response) => resolve(incoming(response)));
        request.on('error', (error) => {
          // The idle connections are to the same daemon, and each would cost a retry.
          if (!signal.aborted) closeIdle();
          reject(inOwnTerms(error, request));
        });
        // Given a string, Node would write the headers as UTF-8 too, and so encode them twice.
        request.end(body === undefined ? undefined : Buffer.from(body));
      }),
    closeIdle,
  );

  function closeIdle(): void {
    for (const socket of Object.values(agent.freeSockets).flat()) socket?.destroy();
  }
}

function limitConnecting(request: ClientRequest, connected: 'connect' | 'secureConnect'): void {
  request.once('socket', (socket) => {
    if (request.reusedSocket) return;
    const timer = setTimeout(() => request.destroy(connectionError('ETIMEDOUT')), CONNECT_TIMEOUT_MS);
    socket.once(connected, () => clearTimeout(timer)).once('close', () => clearTimeout(timer));
  });
}

function incoming(response: IncomingMessage): Incoming {
  const pieces = response[Symbol.asyncIterator]() as AsyncIterator<Buffer, undefined>;
  // The next read reports a failure. One that comes between two reads must not end the process.
  response.on('error', () => undefined);
  return {
    status: response.statusCode ?? 0,
    retryAfter: response.headers['retry-after'],
    endsAtClose: !response.headers['transfer-encoding'] && !response.headers['content-length'],
    read: async () => (await pieces.next()).value,
  };
}

function inOwnTerms(error: NodeJS.ErrnoException, { socket }: ClientRequest): Error {
  const withCode = (code: string): Error => Object.assign(new Error(error.message), { code });
  if ((socket as TLSSocket | null)?.authorizationError) return withCode(UNTRUSTED);
  if (/wrong version number|packet length too long/.test(error.message)) return withCode(NOT_TLS);
  if (error.code?.startsWith('HPE_')) return new Error('the answer is not HTTP');
  return error.code === 'ECONNRESET' ? connectionError('ECONNRESET') : error;
}
