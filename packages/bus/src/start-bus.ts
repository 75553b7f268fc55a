import { randomUUID } from 'node:crypto';
import type { Bus, OperationName, TokenKind } from '@crewline/protocol';
import { guard, type AnyHandler } from './access/guard.ts';
import { hashToken, TokenCache } from './access/token-cache.ts';
import { followRevocations } from './access/watch-token.ts';
import { admitOperator } from './agents/operator.ts';
import { sweepAgents } from './attention/sweep.ts';
import { recover, watchDaemons } from './daemons/recover.ts';
import { startSiteWork } from './daemons/site-work.ts';
import { GroupCommit } from './engine/group-commit.ts';
import { Journal } from './engine/journal.ts';
import type { Runtime, Surroundings } from './engine/runtime.ts';
import { committedView } from './engine/view.ts';
import { readVitals, type Vitals } from './engine/vitals.ts';
import { handlers } from './handlers.ts';
import { excuseOutage, keepLeases } from './leases/keep-leases.ts';
import { renewingLeases } from './leases/renew.ts';
import { lapseExpiredMail } from './mail/expiry.ts';
import { enforceRetention } from './pruning/retention.ts';
import { continueCascades, startCascades } from './tasks/cascade.ts';
import { reviseOffers, wakeNextTakers } from './tasks/offers/revise-offers.ts';

export interface RunningBus {
  bus: Bus;
  /** Names a token without its secret, and refuses one that is not valid. */
  authenticate(token: string): Promise<{ id: string; kind: TokenKind }>;
  vitals(): Promise<Vitals>;
  /** Starts this daemon's vault controllers and AMQ bridges, which call `bus`. */
  startSiteWork(): Promise<void>;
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
  const commits = new GroupCommit(store, view, [startCascades, reviseOffers]);
  const position = await store.lastPosition();
  const journal = new Journal(store, clock, position, onError);
  const runtime: Runtime = {
    ...surroundings,
    // A pid from another daemon's machine means nothing here, so its process gets the benefit of the doubt.
    isProcessAlive: (pid) => store.isShared || surroundings.isProcessAlive(pid),
    daemon: randomUUID(),
    view,
    journal,
    tokens: new TokenCache(store, clock),
    write: (decide, needs) => commits.submit(decide, needs),
  };

  const withdraw = await store.enrol(runtime.daemon);
  await admitOperator(runtime);
  // Nothing says when the last daemon stopped, so the doubt since its last event goes to the holders.
  const [lastEvent] = await store.readJournal(position - 1, 1);
  if (lastEvent) await excuseOutage(runtime, Date.parse(lastEvent.at));
  await recover(runtime);
  const background = Promise.all(
    [
      followRevocations,
      keepLeases,
      sweepAgents,
      lapseExpiredMail,
      continueCascades,
      wakeNextTakers,
      watchDaemons,
      enforceRetention,
    ].map((job) => job(runtime)),
  );

  const methods = Object.entries(handlers).map(([name, handler]) => [
    name,
    guard(runtime, name as OperationName, handler as AnyHandler),
  ]);
  return {
    bus: Object.fromEntries(methods) as Bus,
    async authenticate(token) {
      const record = await runtime.tokens.check(hashToken(token));
      return record.id === undefined ? { id: record.alias, kind: 'agent' } : { id: record.id, kind: record.kind };
    },
    vitals: () => readVitals(runtime),
    startSiteWork: () => startSiteWork(runtime),
    endWaits: () => journal.close(),
    async stop() {
      journal.close();
      await background;
      await commits.drained();
      await withdraw().catch(onError);
    },
  };
}
