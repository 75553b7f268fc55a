import { randomUUID } from 'node:crypto';
import { toBusError, type Bus, type Caller, type Place } from '@crewline/protocol/wire';

/** Keeps one conversation's agent joined and online, and its alias held, for as long as the server runs. */
export class Membership {
  readonly #bus: Bus;
  readonly #place: Place | undefined;
  readonly #onError: (error: unknown) => void;
  readonly #holder = randomUUID();
  readonly #ending = new AbortController();
  #caller: Caller;
  #joined: Promise<string> | undefined;

  constructor(bus: Bus, caller: Caller, place: Place | undefined, onError: (error: unknown) => void) {
    this.#bus = bus;
    this.#caller = caller;
    this.#place = place;
    this.#onError = onError;
  }

  /** Joins first if the last attempt failed, or the agent has left since. */
  alias(): Promise<string> {
    return (this.#joined ??= new Promise((resolve, reject) => {
      this.#hold(resolve)
        .catch((error: unknown) => {
          this.#onError(error);
          reject(toBusError(error));
        })
        .finally(() => (this.#joined = undefined));
    }));
  }

  end(): void {
    this.#ending.abort();
  }

  async #hold(onJoined: (alias: string) => void): Promise<void> {
    const input = { holder: this.#holder, pid: process.pid, place: this.#place };
    for await (const { agent } of this.#bus.attach(input, { caller: this.#caller, signal: this.#ending.signal })) {
      // The id that a server started with goes stale when its harness moves to another conversation. The process does not.
      const isByProcess = this.#caller.process !== undefined;
      this.#caller = isByProcess
        ? { ...this.#caller, conversation: undefined }
        : { ...this.#caller, agent: agent.alias };
      onJoined(agent.alias);
    }
  }
}
