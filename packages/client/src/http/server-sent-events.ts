export interface ServerSentEvent {
  /** `message` where the server named none. */
  name: string;
  data: string;
}

/** Splits a stream into its events, as far as the daemon uses the format. */
export class EventParser {
  readonly #decoder = new TextDecoder();
  #unread = '';

  push(bytes: Buffer): ServerSentEvent[] {
    const blocks = (this.#unread + this.#decoder.decode(bytes, { stream: true })).split('\n\n');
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
