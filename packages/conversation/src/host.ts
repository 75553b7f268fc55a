import type { Readable } from 'node:stream';
import { createClient, type Client, type DaemonCommand } from '@crewline/client';
import type { ProcessInfo } from '@crewline/harness';
import type { Environment } from '@crewline/home';
import { NO_PROJECT } from '@crewline/identity';
import type { Caller } from '@crewline/protocol/wire';
import type { Watch } from './waking/sentinel.ts';

/** A hook that a running process answers, and what that has in place of a process of its own. */
interface Served {
  /** In seconds of this process's uptime. */
  began: number;
  cwd: string;
  harness: ProcessInfo;
  /** Aborts once it is answered, so that a call which was given up on never arrives after a later hook's. */
  signal: AbortSignal;
  watch: (watch: Watch) => void;
}

/** The process in which a hook, a sentinel or a waiter runs. */
export interface Host {
  env: Environment;
  /** The command line that runs this same Crewline with these arguments. */
  commandFor: (...args: string[]) => [string, ...string[]];
  daemon: DaemonCommand;
  served?: Served;
}

/** A host for one hook, whose harness reads what it prints. */
export interface HookHost extends Host {
  /** Writes to standard output, and says whether it got out. */
  print: (text: string) => Promise<boolean>;
  /** The same for standard error. */
  printError: (text: string) => Promise<boolean>;
}

/** The same where the hook is a process of its own. */
export interface HookProcess extends HookHost {
  input: Readable;
}

/** A client of the bus that the project is on. Without `daemon` it neither starts a daemon nor replaces an older one. */
export function busClient(
  { env, daemon, served }: Pick<Host, 'env'> & Partial<Pick<Host, 'daemon' | 'served'>>,
  caller?: Caller,
  project = caller?.project ?? NO_PROJECT,
): Client {
  return createClient({ env, caller, project, daemon, signal: served?.signal });
}
