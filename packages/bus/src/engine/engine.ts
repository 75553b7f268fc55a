import { randomUUID } from 'node:crypto';
import type { Store } from '@crewline/store';
import type { FollowUp, Plan, Rule, Steps } from './batch.ts';
import type { Clock } from './clock.ts';
import { GroupCommit } from './group-commit.ts';
import { Journal } from './journal.ts';
import type { Needs } from './open-batch.ts';
import { committedView, type View } from './view.ts';

export interface EngineDependencies {
  store: Store;
  clock: Clock;
  /** Told of a failure that no caller is waiting for. */
  onError: (error: unknown) => void;
}

/** Reading, writing and waiting, with no knowledge of what the rules decide. */
export interface Engine extends EngineDependencies {
  /** Names this run of this daemon. */
  daemon: string;
  /** What is committed. */
  view: View;
  journal: Journal;
  /** Runs the rule within the next batch, and resolves once that is on disk. */
  write: <T>(rule: Rule<T>, needs?: Needs) => Promise<T>;
  /** The same for work of several steps. It costs a savepoint, so prefer `write`. */
  writeSteps: <T>(work: (steps: Steps) => Promise<Plan<T>>) => Promise<T>;
  /** Resolves once every write that was submitted has been answered. */
  drained: () => Promise<void>;
}

interface Wiring extends Pick<View, 'onCall' | 'hooks'> {
  followUps: readonly FollowUp[];
}

export async function startEngine({ store, clock, onError }: EngineDependencies, wiring: Wiring): Promise<Engine> {
  const view = committedView(store, clock, wiring);
  const commits = new GroupCommit(store, view, wiring.followUps);
  return {
    store,
    clock,
    onError,
    daemon: randomUUID(),
    view,
    journal: new Journal(store, clock, await store.lastPosition(), onError),
    write: (rule, needs) => commits.submit(rule, needs),
    writeSteps: (work) => commits.submit((batch) => batch.wholeOrNothing(work)),
    drained: () => commits.drained(),
  };
}
