import { LIMITS } from '@crewline/protocol/wire';

/** No event holds more than one request brought. */
const LONGEST_EVENT = LIMITS.requestBytes;

export interface ServerSentEvent {
  /** `message` where the server named none. */
  name: string;
  data: string;
}

/** Splits a stream into its events, as far as the daemon uses the format. */
export class EventParser {
  readonly #decoder = new TextDecoder();
  #unread = '';
  #lastCharacter = '';

  push(bytes: Buffer): ServerSentEvent[] {
    const text = this.#decoder.decode(bytes, { stream: true });
    // Only the new text is searched, or a long event would be gone through again for each of its pieces.
    const endsEvent = (this.#lastCharacter + text).includes('\n\n');
    this.#lastCharacter = text.at(-1) ?? this.#lastCharacter;
    this.#unread += text;
    if (this.#unread.length > LONGEST_EVENT) throw new RangeError(`an event is over ${LONGEST_EVENT} characters`);
    if (!endsEvent) return [];

    const blocks = this.#unread.split('\n\n');
    this.#unread = blocks.pop() ?? '';
    return blocks.flatMap((block) => {
      // Not a regular expression with ".", which stops at a U+2028 in somebody's subject.
      const field = (name: string): string | undefined =>
        block
          .split('\n')
          .find((line) => line.startsWith(`${name}: `))
          ?.slice(name.length + 2);
      const data = field('data');
      return data === undefined ? [] : [{ name: field('event') ?? 'message', data }];
    });
  }
}
