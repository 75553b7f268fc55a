import type { Bus, Need } from '@crewline/protocol/wire';

export type NotifierBus = Pick<Bus, 'overview' | 'journal' | 'events' | 'devices'>;

/** Time alone can change the needs without an event, so they are asked for at least this often. */
const MAX_AGE_MS = 30_000;

/**
 * The person's needs, asked for again only when the journal has moved on.
 *
 * On the daemon's own bus it compares the journal's position, which costs the same however many events there were and,
 * unlike a stream, is no sign of life from the operator. A remote bus logs every call, so there it holds one stream.
 */
export class PresentNeeds {
  /** Where the person opens the station, if they do. A phone's address comes before one on loopback. */
  stationUrl: string | undefined;
  readonly #bus: NotifierBus;
  readonly #isRemote: boolean;
  #needs: Need[] = [];
  #position: number | undefined;
  #askedAt = -Infinity;
  #stream: AbortController | undefined;
  #isStreamQuiet = false;

  constructor(bus: NotifierBus, isRemote: boolean) {
    this.#bus = bus;
    this.#isRemote = isRemote;
  }

  /** Most urgent first, and then the stalls that the bus will retry by itself. */
  async read(signal: AbortSignal): Promise<Need[]> {
    const isRecent = performance.now() - this.#askedAt < MAX_AGE_MS;
    if (isRecent && this.#isStreamQuiet) return this.#needs;
    try {
      this.#isStreamQuiet = this.#stream !== undefined;
      // The position is read first, so that a change during the overview is seen in the next round.
      const { position } = await this.#bus.journal({}, { signal });
      if (this.#isRemote && !this.#stream) void this.#follow(position);
      if (isRecent && position === this.#position) return this.#needs;
      const { needs, recovering } = await this.#bus.overview({}, { signal });
      this.#needs = [...needs, ...recovering];
      if (this.#needs.length > 0) {
        const urls = (await this.#bus.devices({ mine: true }, { signal })).devices.map(({ url }) => url);
        this.stationUrl = urls.findLast((url) => url.startsWith('https:')) ?? urls.at(-1);
      }
      this.#position = position;
      this.#askedAt = performance.now();
      return this.#needs;
    } catch (error) {
      this.#askedAt = -Infinity;
      throw error;
    }
  }

  /** Lets go of the stream. The next `read` opens another. */
  close(): void {
    this.#stream?.abort();
  }

  async #follow(after: number): Promise<void> {
    this.#stream = new AbortController();
    const onChange = (): void => void (this.#isStreamQuiet = false);
    try {
      const events = this.#bus.events({ after }, { signal: this.#stream.signal, onLink: onChange });
      for await (const { position } of events) if (position !== this.#position) onChange();
    } catch {
      // The stream is only a hint. The next `read` asks the bus, and so reports a fault that lasts.
    } finally {
      this.#stream = undefined;
      onChange();
    }
  }
}
