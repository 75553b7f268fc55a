import type { Handlers, Runtime } from '../core/runtime.ts';
import type { Hooks } from '../engine/hooks.ts';

/** A part of the bus that core does not know of. `R` is the runtime with whatever else the feature needs from outside. */
export interface Feature<R extends Runtime = Runtime> {
  handlers: Partial<Handlers<R>>;
  hooks?: Hooks;
  /** Each runs until the bus stops. */
  jobs?: ((runtime: R) => Promise<void>)[];
  /** Frees whatever was held through a daemon that is gone. */
  recover?: (runtime: R) => Promise<void>;
  /** Starts the work that needs folders on this daemon's machine. */
  startSiteWork?: (runtime: R) => Promise<void>;
}

/**
 * Work on a folder stays with the daemon that it was added through. A store that is not shared has only this daemon,
 * wherever its home has moved.
 */
export function isOfThisSite({ store, site }: Runtime, work: { site?: string }): boolean {
  return !store.isShared || (work.site ?? site) === site;
}
