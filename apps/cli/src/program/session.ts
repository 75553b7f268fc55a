import { createClient, type Client } from '@crewline/client';
import { busClient } from '@crewline/conversation';
import type { Environment } from '@crewline/home';
import {
  currentFolder,
  describeCaller,
  detectPlace,
  detectProject,
  rememberProject,
  type CallContext,
} from '@crewline/identity';
import type { Caller, Place, ProjectIdentity } from '@crewline/protocol/wire';
import { ownDaemon } from '../installation.ts';
import type { Output } from '../output/output.ts';

/** A client of the bus that the project is on. */
export function clientFor(env: Environment, caller?: Caller, project?: ProjectIdentity): Client {
  return busClient({ env, daemon: ownDaemon() }, caller, project);
}

/** The same, for a command that only looks or listens: it neither starts a missing daemon nor replaces an older one. */
export function passiveClientFor(env: Environment, caller: Caller, project?: ProjectIdentity): Client {
  return busClient({ env }, caller, project);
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

  get context(): CallContext {
    return { env: this.env, cwd: currentFolder(), as: this.#as() };
  }

  get place(): Place | undefined {
    const cwd = currentFolder();
    return cwd === undefined ? undefined : detectPlace(cwd);
  }

  get caller(): Caller {
    return (this.#caller ??= describeCaller(this.context));
  }

  get bus(): Client {
    if (this.#bus) return this.#bus;
    this.#bus = clientFor(this.env, this.caller);
    this.rememberProject();
    return this.#bus;
  }

  /** A folder from which the bus is used keeps its project. One that is only looked at is still free to change. */
  rememberProject(folder = currentFolder()): void {
    if (folder !== undefined) rememberProject(folder, this.env);
  }

  /** This machine's daemon, whatever bus a login puts the folder on. */
  get daemon(): Client['daemon'] {
    return createClient({ env: this.env, daemon: ownDaemon() }).daemon;
  }

  /** The same session, for a command about another folder, which may be on another bus. */
  onBusOf(folder: string): Session {
    const session = new Session(this.env, this.output, this.#as);
    this.rememberProject(folder);
    session.#bus = clientFor(this.env, this.caller, detectProject(folder, this.env));
    return session;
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
