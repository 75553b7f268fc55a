import type { CallOptions, Output, SeenHandle, VaultPlace } from '@crewline/protocol';
import type { Store } from '@crewline/store';
import type { Caller } from '../access/caller.ts';
import type { TokenCache } from '../access/token-cache.ts';
import type { Needs } from './batch.ts';
import type { Clock } from './clock.ts';
import type { Decide } from './group-commit.ts';
import type { Journal } from './journal.ts';
import type { View } from './view.ts';

/** What the rules need from outside. */
export interface Surroundings {
  store: Store;
  clock: Clock;
  /** Names this daemon's machine and home, the same on each run. */
  site: string;
  /** Asked each time, so that a changed setting holds at once. */
  wakeBudget: () => { perTenMinutes: number; withoutPerson: number };
  isProcessAlive: (pid: number) => boolean;
  /** Runs the controllers of the vaults on this daemon's machine. */
  vaultHost: {
    /** Refuses a folder that cannot be served. */
    locate: (folder: string, taskDir: string) => Promise<VaultPlace>;
    serve: (name: string, place: VaultPlace) => void;
  };
  /** Runs the bridges to the AMQ roots on this daemon's machine. */
  amqHost: {
    /** Refuses what is no root. */
    inspect: (root: string) => { root: string; origins: string[]; handles: SeenHandle[]; warnings: string[] };
    /** Starts its bridge anew, and resolves once the root has its mailboxes. */
    serve: (root: string) => Promise<void>;
    leave: (root: string) => Promise<void>;
  };
  /** Without it, nothing is pruned unasked. */
  retention?: { keepMs: number; onPruned: (report: Output<'prune'>) => void };
  /** Told of a failure that no caller is waiting for. */
  onError: (error: unknown) => void;
}

export interface Runtime extends Surroundings {
  /** Names this run of this daemon. */
  daemon: string;
  view: View;
  journal: Journal;
  tokens: TokenCache;
  /** Decides within the next batch, and resolves once that is on disk. */
  write: <T>(decide: Decide<T>, needs?: Needs) => Promise<T>;
}

export interface Call extends CallOptions {
  caller: Caller;
}
