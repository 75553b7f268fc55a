import { createClient, type Client } from '@crewline/client';
import { describeCaller, detectPlace, type Circumstances } from '@crewline/identity';
import type { Caller, Place } from '@crewline/protocol/wire';
import { ownDaemon } from '../installation.ts';
import type { Output } from '../output/output.ts';

export type Environment = Record<string, string | undefined>;

export function clientFor(env: Environment, caller?: Caller): Client {
  return createClient({ env, caller, daemon: ownDaemon() });
}

/** What a command works with. Nothing is looked up until a command needs it, so `--help` works in any state. */
export class Session {
  readonly env: Environment;
  readonly output: Output;
  readonly #as: () => string | undefined;
  #caller: Caller | undefined;
  #bus: Client | undefined;

  constructor(env: Environment, output: Output, as: () => string | undefined) {
    this.env = env;
    this.output = output;
    this.#as = as;
  }

  get circumstances(): Circumstances {
    return { env: this.env, cwd: currentFolder(), as: this.#as() };
  }

  get place(): Place | undefined {
    const cwd = currentFolder();
    return cwd === undefined ? undefined : detectPlace(cwd);
  }

  get caller(): Caller {
    return (this.#caller ??= describeCaller(this.circumstances));
  }

  get bus(): Client {
    return (this.#bus ??= clientFor(this.env, this.caller));
  }

  /** Aborts at Ctrl-C or SIGTERM. A second signal ends the process at once. */
  untilInterrupted(): AbortSignal {
    const controller = new AbortController();
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.on(signal, () => (controller.signal.aborted ? process.exit(1) : controller.abort(signal)));
    }
    return controller.signal;
  }
}

export function currentFolder(): string | undefined {
  try {
    return process.cwd();
  } catch {
    return undefined;
  }
}
