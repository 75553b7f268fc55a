import type { CallName, CallOptions, Output, ParsedInput, StreamName } from '@crewline/protocol';
import type { Caller } from '../engine/caller.ts';
import type { Engine, EngineDependencies } from '../engine/engine.ts';
import type { TokenCache } from './access/token-cache.ts';

/** What the rules of core need from outside the bus. */
export interface CoreDependencies extends EngineDependencies {
  /** Names this daemon's machine and home, the same on each run. */
  site: string;
  /** Asked each time, so that a changed setting holds at once. */
  wakeBudget: () => { perTenMinutes: number; withoutPerson: number };
  /** Likewise. */
  recovery: () => { cushionSeconds: number; firstRetrySeconds: number; noProgressSeconds: number };
  isProcessAlive: (pid: number) => boolean;
}

export interface Runtime extends Engine, CoreDependencies {
  tokens: TokenCache;
}

export interface Call extends CallOptions {
  caller: Caller;
}

/** The function that serves each operation. */
export type Handlers<R = Runtime> = {
  [N in CallName]: (runtime: R, input: ParsedInput<N>, call: Call) => Promise<Output<N>>;
} & {
  [N in StreamName]: (runtime: R, input: ParsedInput<N>, call: Call) => AsyncIterable<Output<N>>;
};
