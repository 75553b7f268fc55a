import { LIMITS } from '@crewline/protocol/wire';
import { createParser } from 'eventsource-parser';

/** No event holds more than one request brought. */
const MAX_EVENT_LENGTH = LIMITS.requestBytes;

export interface ServerSentEvent {
  /** `message` where the server named none. */
  name: string;
  data: string;
}

/** Turns the bytes of one stream into its events. */
export class EventParser {
  readonly #decoder = new TextDecoder();
  readonly #complete: ServerSentEvent[] = [];
  readonly #parser = createParser({
    maxBufferSize: MAX_EVENT_LENGTH,
    onEvent: ({ event = 'message', data }) => this.#complete.push({ name: event, data }),
    onError({ type }) {
      // The format says to pass over any other fault, such as an unknown field.
      if (type === 'max-buffer-size-exceeded') throw new RangeError(`an event is over ${MAX_EVENT_LENGTH} characters`);
    },
  });

  /** Gives the events that these bytes complete. */
  push(bytes: Uint8Array): ServerSentEvent[] {
    this.#parser.feed(this.#decoder.decode(bytes, { stream: true }));
    return this.#complete.splice(0);
  }
}
