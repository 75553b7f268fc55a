import { randomUUID } from 'node:crypto';
import { toBusError, type Bus, type Caller } from '@crewline/protocol/wire';

/** A harness gives up on a server that is slow to answer its first request. */
const EARLY_JOIN_MS = 8000;

/** Keeps this server's agent joined and online, and its alias held, for as long as the server runs. */
export class Membership {
  readonly #bus: Bus;
  readonly #caller: Caller;
  readonly #onError: (error: unknown) => void;
  readonly #holder = randomUUID();
  readonly #ending = new AbortController();
  #alias: string | undefined;
  #joined: Promise<string> | undefined;

  constructor(bus: Bus, caller: Caller, onError: (error: unknown) => void) {
    this.#bus = bus;
    this.#caller = caller;
    this.#onError = onError;
  }

  /** A failure is only logged: the tools still answer, and each tries again and says what is wrong. */
  joinEarly(): Promise<unknown> {
    const timeout = new Promise((resolve) => setTimeout(resolve, EARLY_JOIN_MS).unref());
    return Promise.race([this.alias().catch(() => undefined), timeout]);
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
    const input = { alias: this.#alias, holder: this.#holder, pid: process.pid };
    for await (const { agent } of this.#bus.attach(input, { caller: this.#caller, signal: this.#ending.signal })) {
      this.#alias = agent.alias;
      onJoined(agent.alias);
    }
  }
}
