import type { Socket } from 'node:net';
import { ResponseParser } from './response-parser.ts';
import { WholeBody } from './whole-body.ts';

export interface HttpRequest {
  method: string;
  path: string;
  headers: Record<string, string>;
  body?: string;
}

export interface HttpResponse {
  status: number;
  /** In seconds, with a 429. */
  retryAfter: number | undefined;
  body: string;
}

export interface Patience {
  /** How long the other side may stay silent. */
  timeoutMs: number;
  signal?: AbortSignal;
}

type Connect = (signal: AbortSignal | undefined) => Promise<Socket>;

const CONNECT_TIMEOUT_MS = 10_000;

function connectionError(code: 'ECONNRESET' | 'ETIMEDOUT'): NodeJS.ErrnoException {
  return Object.assign(new Error(code === 'ETIMEDOUT' ? 'no answer in time' : 'the connection was lost'), { code });
}

/** Call it in the tick that made the socket, whose failure can come at once. A later error only ends the socket. */
export function connected(
  socket: Socket,
  signal: AbortSignal | undefined,
  when: 'connect' | 'secureConnect' = 'connect',
): Promise<Socket> {
  const abort = (): void => void socket.destroy(signal?.reason as Error);
  const timer = setTimeout(() => socket.destroy(connectionError('ETIMEDOUT')), CONNECT_TIMEOUT_MS);
  return new Promise<Socket>((resolve, reject) => {
    socket.on('error', reject).once(when, () => resolve(socket));
    socket.once('close', () => reject(connectionError('ECONNRESET')));
    if (signal?.aborted) abort();
    else signal?.addEventListener('abort', abort);
  }).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  });
}

function encode({ method, path, headers, body }: HttpRequest): string {
  let head = `${method} ${path} HTTP/1.1\r\n`;
  for (const [name, value] of Object.entries(headers)) head += `${name}: ${value}\r\n`;
  if (body !== undefined) head += `content-type: application/json\r\ncontent-length: ${Buffer.byteLength(body)}\r\n`;
  return `${head}\r\n${body ?? ''}`;
}

/** HTTP/1.1 over sockets that are kept for the next request. Failures are the socket's own errors. */
export class Transport {
  readonly #connect: Connect;
  readonly #idle = new Set<Socket>();

  constructor(connect: Connect) {
    this.#connect = connect;
  }

  async request(request: HttpRequest, patience: Patience): Promise<HttpResponse> {
    patience.signal?.throwIfAborted();
    const socket = this.#takeIdle() ?? (await this.#open(patience.signal));
    const parser = new ResponseParser();
    try {
      const body = await exchange(socket, parser, encode(request), patience);
      if (parser.keepsAlive && !socket.destroyed) this.#idle.add(socket.unref());
      else socket.destroy();
      return { status: parser.status, retryAfter: parser.retryAfter, body };
    } catch (error) {
      socket.destroy();
      // The kept ones are to the same daemon, and each would cost a retry.
      if (!patience.signal?.aborted) this.close();
      throw error;
    }
  }

  /** The body as it arrives, on a socket of its own that is read no faster than it is consumed. A refusal comes whole. */
  async *stream(request: HttpRequest, { timeoutMs, signal }: Patience): AsyncIterable<Buffer | HttpResponse> {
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
    const socket = await this.#connect(signal);
    return socket.on('close', () => this.#idle.delete(socket));
  }
}

function exchange(
  socket: Socket,
  parser: ResponseParser,
  request: string,
  { timeoutMs, signal }: Patience,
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
