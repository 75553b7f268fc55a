type Work = (signal: AbortSignal) => Promise<unknown>;

/** Work that goes on in the background, of which each name has one at a time. */
export class Workers {
  readonly #onError: (error: unknown) => void;
  readonly #running = new Map<string, { stopper: AbortController; ended: Promise<unknown> }>();
  #isClosed = false;

  constructor(onError: (error: unknown) => void) {
    this.#onError = onError;
  }

  /** Takes over from the name's earlier worker, once that has ended. Resolves when this one has, and never rejects. */
  async run(name: string, work: Work): Promise<void> {
    if (this.#isClosed) return;
    const stopper = new AbortController();
    const ended = this.stop(name)
      .then(() => work(stopper.signal))
      .catch(this.#onError);
    this.#running.set(name, { stopper, ended });
    await ended;
    if (this.#running.get(name)?.stopper === stopper) this.#running.delete(name);
  }

  /** Lets it finish the write that it is making. */
  async stop(name: string): Promise<void> {
    const running = this.#running.get(name);
    running?.stopper.abort();
    await running?.ended;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#running.keys()].map((name) => this.stop(name)));
  }
}
