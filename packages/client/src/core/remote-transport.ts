import {
  checkBodySize,
  connectionError,
  parseRetryAfter,
  type HttpRequest,
  type HttpResponse,
  type Timeout,
  type Transport,
} from './transport.ts';

export interface Incoming {
  status: number;
  retryAfter: string | null | undefined;
  /** Only the closing of the connection ends the body, so a stream that was cut looks like one that is over. */
  endsAtClose: boolean;
  /** Gives the next piece of the body, or undefined at its end. */
  read: () => Promise<Uint8Array | undefined>;
}

/** Sends a request with the platform's HTTP client. The signal ends it, and any read of its answer. */
export type Send = (request: HttpRequest, signal: AbortSignal) => Promise<Incoming>;

/** Adds to an HTTP client the limits that every transport has: on silence, and on the size of an answer. */
export function remoteTransport(send: Send, close: () => void): Transport {
  async function* exchange(
    request: HttpRequest,
    { timeoutMs, signal }: Timeout,
    isStream: boolean,
  ): AsyncGenerator<Uint8Array | HttpResponse> {
    signal?.throwIfAborted();
    const stopper = new AbortController();
    const abort = (): void => stopper.abort(signal?.reason);
    async function unlessSilent<T>(next: Promise<T>): Promise<T> {
      const timer = setTimeout(() => stopper.abort(connectionError('ETIMEDOUT')), timeoutMs);
      try {
        return await next;
      } catch (error) {
        throw stopper.signal.aborted ? stopper.signal.reason : error;
      } finally {
        clearTimeout(timer);
      }
    }

    let isWhole = false;
    signal?.addEventListener('abort', abort);
    try {
      const sent = send({ ...request, headers: headersOf(request) }, stopper.signal);
      const { status, retryAfter, endsAtClose, read } = await unlessSilent(sent);
      const next = (): Promise<Uint8Array | undefined> => unlessSilent(read());
      if (isStream && status === 200) {
        for (let piece = await next(); piece; piece = await next()) yield piece;
        if (endsAtClose) throw connectionError('ECONNRESET');
        return;
      }
      const body = await readText(status, next);
      isWhole = true;
      yield { status, retryAfter: parseRetryAfter(retryAfter), body };
    } finally {
      signal?.removeEventListener('abort', abort);
      // A connection whose answer was read to the end is kept for the next request.
      if (!isWhole) stopper.abort();
    }
  }

  return {
    async request(request, timeout) {
      for await (const response of exchange(request, timeout, false)) return response as HttpResponse;
      throw connectionError('ECONNRESET');
    },
    stream: (request, timeout) => exchange(request, timeout, true),
    close,
  };
}

/** HTTP clients take a header as one character for each byte, and the daemon reads those bytes as UTF-8. */
function headersOf({ headers, body }: HttpRequest): Record<string, string> {
  const asBytes = (text: string): string => String.fromCharCode(...new TextEncoder().encode(text));
  const encoded = Object.entries(headers).map(([name, value]) => [name, value.replace(/[^ -~]+/g, asBytes)] as const);
  return { ...Object.fromEntries(encoded), ...(body !== undefined && { 'content-type': 'application/json' }) };
}

async function readText(status: number, next: () => Promise<Uint8Array | undefined>): Promise<string> {
  const decoder = new TextDecoder();
  let text = '';
  let bytes = 0;
  for (let piece = await next(); piece; piece = await next()) {
    checkBodySize(status, (bytes += piece.length));
    text += decoder.decode(piece, { stream: true });
  }
  return text + decoder.decode();
}
