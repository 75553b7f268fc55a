export interface HttpRequest {
  method: string;
  path: string;
  headers: Record<string, string>;
  /** JSON. */
  body?: string;
}

export interface HttpResponse {
  status: number;
  /** In seconds, with a 429. */
  retryAfter: number | undefined;
  body: string;
}

export interface Timeout {
  /** How long the other side may stay silent. */
  timeoutMs: number;
  signal?: AbortSignal;
}

/** Carries HTTP to one daemon. A failure is an error whose `code` is a socket's, such as `ECONNRESET`. */
export interface Transport {
  request(request: HttpRequest, timeout: Timeout): Promise<HttpResponse>;
  /** Gives the body as it arrives, and reads no faster than it is consumed. A refusal comes whole. */
  stream(request: HttpRequest, timeout: Timeout): AsyncIterable<Uint8Array | HttpResponse>;
  /** Closes the idle connections. */
  close(): void;
}

/** The code of a failure in which the server's certificate was the fault, whatever OpenSSL calls it. */
export const UNTRUSTED = 'EUNTRUSTED';

/** The code of a failure in which an https:// address was answered without TLS. */
export const NOT_TLS = 'ENOTTLS';

/** A proxy may add long cookies. */
export const MAX_HEADER_BYTES = 64 * 1024;

export const CONNECT_TIMEOUT_MS = 10_000;

export function connectionError(code: 'ECONNRESET' | 'ETIMEDOUT'): Error & { code: string } {
  return Object.assign(new Error(code === 'ETIMEDOUT' ? 'no answer in time' : 'the connection was lost'), { code });
}

/** Above any answer of a daemon, and just short of the longest string that V8 can hold. */
const MAX_ANSWER_BYTES = 500 * 1024 * 1024;
const MAX_REFUSAL_BYTES = 16 * 1024 * 1024;

/** Throws once a body is too long to be a daemon's. */
export function checkBodySize(status: number, bytes: number): void {
  const limit = status === 200 ? MAX_ANSWER_BYTES : MAX_REFUSAL_BYTES;
  if (bytes > limit) throw new Error(`its answer is over ${limit} bytes`);
}

/** The header holds seconds, or a date. */
export function parseRetryAfter(header: string | null | undefined): number | undefined {
  const value = header?.trim() ?? '';
  const seconds = /^\d+(\.\d+)?$/.test(value) ? Number(value) : Math.ceil((Date.parse(value) - Date.now()) / 1000);
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}
