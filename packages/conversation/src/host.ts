import type { Readable } from 'node:stream';
import { createClient, type Client, type DaemonCommand } from '@crewline/client';
import type { Environment } from '@crewline/home';
import { NO_PROJECT } from '@crewline/identity';
import type { Caller } from '@crewline/protocol/wire';

/** The process in which a hook, a sentinel or a waiter runs. */
export interface Host {
  env: Environment;
  /** The command line that runs this same Crewline with these arguments. */
  commandFor: (...args: string[]) => [string, ...string[]];
  daemon: DaemonCommand;
  input: Readable;
  /** Writes to standard output, and says whether it got out. */
  print: (text: string) => Promise<boolean>;
  /** The same for standard error. */
  printError: (text: string) => Promise<boolean>;
}

/** A client of the bus that the project is on. Without `daemon` it neither starts a daemon nor replaces an older one. */
export function busClient(
  { env, daemon }: { env: Environment; daemon?: DaemonCommand },
  caller?: Caller,
  project = caller?.project ?? NO_PROJECT,
): Client {
  return createClient({ env, caller, project, daemon });
}
