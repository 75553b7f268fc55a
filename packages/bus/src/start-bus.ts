import { randomUUID } from 'node:crypto';
import { isStream, parseInput, type Bus, type CallOptions, type OperationName } from '@crewline/protocol';
import { admitOperator } from './agents/operator.ts';
import { recoverConnections } from './agents/recover-connections.ts';
import { sweepAgents } from './attention/sweep.ts';
import { recoverCrews } from './crews/supervise.ts';
import { GroupCommit } from './engine/group-commit.ts';
import { Journal } from './engine/journal.ts';
import type { Call, Runtime, Surroundings } from './engine/runtime.ts';
import { committedView } from './engine/view.ts';
import { handlers } from './handlers.ts';
import { excuseOutage, keepLeases } from './leases/keep-leases.ts';
import { renewingLeases } from './leases/renew.ts';
import { lapseExpiredMail } from './mail/expiry.ts';
import { recoverVaults } from './vaults/serve-vault.ts';

export interface RunningBus {
  bus: Bus;
  /** Ends every wait and stream with `daemon_stopping`. Other calls still work. */
  endWaits(): void;
  /** Ends the waits and finishes every accepted write. The store stays open. */
  stop(): Promise<void>;
}

/** Puts the rules over a store, and starts their background work. */
export async function startBus(surroundings: Surroundings): Promise<RunningBus> {
  const { store, clock, onError } = surroundings;
  const view = committedView(
    store,
    clock,
    renewingLeases(() => runtime),
  );
  const commits = new GroupCommit(store, view);
  const position = await store.lastPosition();
  const journal = new Journal(store, clock, position, onError);
  const runtime: Runtime = {
    ...surroundings,
    daemon: randomUUID(),
    view,
    journal,
    write: (decide, needs) => commits.submit(decide, needs),
  };

  await admitOperator(runtime);
  // Nothing says when the last daemon stopped, so the doubt since its last event goes to the holders.
  const [lastEvent] = await store.readJournal(position - 1, 1);
  if (lastEvent) await excuseOutage(runtime, Date.parse(lastEvent.at));
  await Promise.all([recoverConnections(runtime), recoverVaults(runtime), recoverCrews(runtime)]);
  const background = Promise.all([keepLeases(runtime), sweepAgents(runtime), lapseExpiredMail(runtime)]);

  return {
    bus: bind(runtime),
    endWaits: () => journal.close(),
    async stop() {
      journal.close();
      await background;
      await commits.drained();
    },
  };
}

type AnyHandler = (runtime: Runtime, input: unknown, call: Call) => unknown;

function bind(runtime: Runtime): Bus {
  const methods = Object.entries(handlers).map(([name, handler]) => [
    name,
    guard(runtime, name as OperationName, handler as AnyHandler),
  ]);
  return Object.fromEntries(methods) as Bus;
}

/** Bad input fails as it does over HTTP: when the answer is awaited, not when the method is called. */
function guard(runtime: Runtime, name: OperationName, handler: AnyHandler): unknown {
  const run = (input: unknown, options?: CallOptions): unknown =>
    handler(runtime, parseInput(name, input), { ...options, caller: options?.caller ?? {} });

  if (isStream(name)) {
    return async function* (input: unknown, options?: CallOptions) {
      yield* run(input, options) as AsyncIterable<unknown>;
    };
  }
  return async (input: unknown, options?: CallOptions) => run(input, options);
}
