import { parseRetryAfter, MAX_HEADER_BYTES } from '../core/transport.ts';

const LINE_END = '\r\n';
const EMPTY = Buffer.alloc(0);

type State = 'head' | 'sized-body' | 'body-until-close' | 'chunk-size' | 'chunk' | 'chunk-end' | 'trailer' | 'done';

/**
 * Reads one HTTP/1.1 response from a socket's bytes. Loading node:http would cost a command a third of Node's own
 * start-up, and fetch several times all of it.
 */
export class ResponseParser {
  /** Zero until the head has been read. */
  status = 0;
  keepsAlive = true;
  /** In seconds from now. */
  retryAfter: number | undefined;
  #state: State = 'head';
  #unread: Buffer = EMPTY;
  #remaining = 0;
  /** Bytes of heads and lines since the last of the body. Interim heads and trailers could come without end. */
  #framing = 0;

  get done(): boolean {
    return this.#state === 'done';
  }

  /** Whether the response is whole, given that the connection has closed. */
  get isWholeAtClose(): boolean {
    return this.done || this.#state === 'body-until-close';
  }

  /** Gives the pieces of the body that these bytes complete. */
  push(bytes: Buffer): Buffer[] {
    this.#unread = this.#unread.length > 0 ? Buffer.concat([this.#unread, bytes]) : bytes;
    const body: Buffer[] = [];
    while (this.#unread.length > 0 && this.#step(body));
    return body;
  }

  /** False when it needs more bytes. */
  #step(body: Buffer[]): boolean {
    switch (this.#state) {
      case 'head':
        return this.#takeUntil(LINE_END + LINE_END, (head) => this.#readHead(head));
      case 'sized-body':
      case 'body-until-close':
        return this.#takeBody(body, 'done');
      case 'chunk-size':
        return this.#takeUntil(LINE_END, (line) => this.#expect(Number.parseInt(line, 16), 'chunk', 'trailer'));
      case 'chunk':
        return this.#takeBody(body, 'chunk-end');
      case 'chunk-end':
        return this.#takeUntil(LINE_END, () => 'chunk-size');
      case 'trailer':
        return this.#takeUntil(LINE_END, (line) => (line === '' ? 'done' : 'trailer'));
      case 'done':
        return false;
    }
  }

  #readHead(head: string): State {
    const status = Number(/^HTTP\/1\.[01] (\d{3})/.exec(head)?.[1]);
    if (Number.isNaN(status)) throw new Error('the answer is not HTTP');
    if (status < 200) return 'head';
    this.status = status;
    this.keepsAlive = !/^connection:\s*close/im.test(head);
    if (status === 429) this.retryAfter = parseRetryAfter(/^retry-after:(.*)/im.exec(head)?.[1]);
    if (/^transfer-encoding:.*chunked/im.test(head)) return 'chunk-size';

    const length = /^content-length:\s*(\d+)/im.exec(head)?.[1];
    if (length !== undefined) return this.#expect(Number(length), 'sized-body', 'done');
    this.#remaining = Infinity;
    return 'body-until-close';
  }

  #expect(length: number, then: State, ifEmpty: State): State {
    if (!(length >= 0)) throw new Error('the answer has a bad chunk size');
    this.#remaining = length;
    return length > 0 ? then : ifEmpty;
  }

  #takeUntil(delimiter: string, read: (text: string) => State): boolean {
    const end = this.#unread.indexOf(delimiter);
    if (this.#framing + (end === -1 ? this.#unread.length : end) > MAX_HEADER_BYTES)
      throw new Error('the answer is not HTTP');
    if (end === -1) return false;
    this.#framing += end + delimiter.length;
    this.#state = read(this.#unread.toString('latin1', 0, end));
    this.#unread = this.#unread.subarray(end + delimiter.length);
    return true;
  }

  #takeBody(body: Buffer[], then: State): boolean {
    const piece = this.#unread.subarray(0, Math.min(this.#remaining, this.#unread.length));
    body.push(piece);
    this.#framing = 0;
    this.#unread = this.#unread.subarray(piece.length);
    this.#remaining -= piece.length;
    if (this.#remaining === 0) this.#state = then;
    return true;
  }
}
