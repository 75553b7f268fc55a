import net from 'node:net';
import {
  CONNECT_TIMEOUT_MS,
  connectionError,
  type HttpRequest,
  type HttpResponse,
  type Timeout,
  type Transport,
} from '../core/transport.ts';
import { ResponseParser } from './response-parser.ts';
import { WholeBody } from './whole-body.ts';

type Socket = net.Socket;

function connect(path: string, signal: AbortSignal | undefined): Promise<Socket> {
  const socket = net.connect(path);
  const abort = (): void => void socket.destroy(signal?.reason as Error);
  const timer = setTimeout(() => socket.destroy(connectionError('ETIMEDOUT')), CONNECT_TIMEOUT_MS);
  return new Promise<Socket>((resolve, reject) => {
    // The listener stays, so that a later error only ends the socket.
    socket.on('error', reject).once('connect', () => resolve(socket));
    socket.once('close', () => reject(connectionError('ECONNRESET')));
    if (signal?.aborted) abort();
    else signal?.addEventListener('abort', abort);
  }).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  });
}

function encode({ method, path, headers, body }: HttpRequest): string {
  let head = `${method} ${path} HTTP/1.1\r\nhost: localhost\r\n`;
  for (const [name, value] of Object.entries(headers)) head += `${name}: ${value}\r\n`;
  if (body !== undefined) head += `content-type: application/json\r\ncontent-length: ${Buffer.byteLength(body)}\r\n`;
  return `${head}\r\n${body ?? ''}`;
}

/** HTTP/1.1 over the home's socket. It is written by hand because loading node:http would slow every command. */
export class SocketTransport implements Transport {
  readonly #path: string;
  readonly #idle = new Set<Socket>();

  constructor(path: string) {
    this.#path = path;
  }

  async request(request: HttpRequest, timeout: Timeout): Promise<HttpResponse> {
    timeout.signal?.throwIfAborted();
    // Even an idle connection is awaited, so that a call which is aborted at once is never written.
    const socket = await (this.#takeIdle() ?? this.#open(timeout.signal));
    const parser = new ResponseParser();
    try {
      const body = await exchange(socket, parser, encode(request), timeout);
      if (parser.keepsAlive && !socket.destroyed) this.#idle.add(socket.unref());
      else socket.destroy();
      return { status: parser.status, retryAfter: parser.retryAfter, body };
    } catch (error) {
      socket.destroy();
      // The kept ones are to the same daemon, and each would cost a retry.
      if (!timeout.signal?.aborted) this.close();
      throw error;
    }
  }

  async *stream(request: HttpRequest, { timeoutMs, signal }: Timeout): AsyncIterable<Buffer | HttpResponse> {
    const socket = await this.#open(signal);
    const abort = (): void => void socket.destroy(signal?.reason as Error);
    signal?.addEventListener('abort', abort);
    try {
      signal?.throwIfAborted();
      socket.setTimeout(timeoutMs, () => socket.destroy(connectionError('ETIMEDOUT')));
      socket.write(encode(request));
      const parser = new ResponseParser();
      const refusal = new WholeBody();
      for await (const bytes of socket as AsyncIterable<Buffer>) {
        const pieces = parser.push(bytes);
        if (parser.status === 200) yield* pieces;
        else refusal.add(pieces, parser.status);
        if (parser.done) break;
      }
      const { status, retryAfter } = parser;
      if (!(status === 200 ? parser.done : parser.isWholeAtClose)) throw connectionError('ECONNRESET');
      if (status !== 200) yield { status, retryAfter, body: refusal.text() };
    } finally {
      signal?.removeEventListener('abort', abort);
      socket.destroy();
    }
  }

  close(): void {
    for (const socket of this.#idle) socket.destroy();
    this.#idle.clear();
  }

  #takeIdle(): Socket | undefined {
    const [socket] = this.#idle;
    if (socket) this.#idle.delete(socket);
    return socket?.ref();
  }

  async #open(signal: AbortSignal | undefined): Promise<Socket> {
    const socket = await connect(this.#path, signal);
    return socket.on('close', () => this.#idle.delete(socket));
  }
}

function exchange(
  socket: Socket,
  parser: ResponseParser,
  request: string,
  { timeoutMs, signal }: Timeout,
): Promise<string> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const body = new WholeBody();
    const settle = (error?: Error): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', onAbort);
      socket.off('data', onData).off('error', settle).off('close', onClose);
      if (error) reject(error);
      else resolve(body.text());
    };
    const onData = (bytes: Buffer): void => {
      try {
        body.add(parser.push(bytes), parser.status);
        if (parser.done) settle();
        else timer.refresh();
      } catch (error) {
        settle(error as Error);
      }
    };
    const onClose = (): void => settle(parser.isWholeAtClose ? undefined : connectionError('ECONNRESET'));
    const onAbort = (): void => settle(signal?.reason as Error);
    const timer = setTimeout(() => settle(connectionError('ETIMEDOUT')), timeoutMs);

    signal?.addEventListener('abort', onAbort);
    socket.on('data', onData).on('error', settle).on('close', onClose).write(request);
  });
}
