import type { Bus, OperationName, TokenKind } from '@crewline/protocol';
import { listDeviceRecords } from './core/access/devices.ts';
import { guard, type AnyHandler } from './core/access/guard.ts';
import { hashToken, TokenCache } from './core/access/token-cache.ts';
import { followRevocations } from './core/access/watch-token.ts';
import { admitOperator } from './core/agents/operator.ts';
import { recoverConnections } from './core/agents/recover-connections.ts';
import { sweepAgents } from './core/attention/sweep.ts';
import { dropOldReports } from './core/changes/drop-old-reports.ts';
import { moveReservations } from './core/files/follow-tasks.ts';
import { coreHandlers } from './core/handlers.ts';
import { extendLeasesForOutage, keepLeases } from './core/leases/keep-leases.ts';
import { renewingLeases } from './core/leases/renew.ts';
import { lapseExpiredMail } from './core/mail/expiry.ts';
import type { CoreDependencies, Runtime } from './core/runtime.ts';
import { noteProgress } from './core/status/progress.ts';
import { withdrawStatusNotices } from './core/status/status-notices.ts';
import { watchStatus } from './core/status/watch-status.ts';
import { continueCascades, startCascades } from './core/tasks/cascade.ts';
import { reviseOffers, wakeNextTakers } from './core/tasks/offers/revise-offers.ts';
import { watchReviews } from './core/tasks/review/watch-reviews.ts';
import { startEngine } from './engine/engine.ts';
import { readVitals, type Vitals } from './engine/vitals.ts';
import { watchDaemons } from './engine/watch-daemons.ts';
import type { Feature } from './features/feature.ts';
import { FEATURES, type FeatureDependencies } from './features/index.ts';

export type Dependencies = CoreDependencies & FeatureDependencies;

export interface RunningBus {
  bus: Bus;
  /** Names a token without its secret, and refuses one that is not valid. */
  authenticate(token: string): Promise<{ id: string; kind: TokenKind; deviceUrl?: string }>;
  /** The addresses for which a browser has signed in, or has a link. */
  deviceUrls(): Promise<string[]>;
  vitals(): Promise<Vitals>;
  /** Starts this daemon's vault controllers and AMQ bridges, which call `bus`. */
  startSiteWork(): Promise<void>;
  /** Ends every wait and stream with `daemon_stopping`. Other calls still work. */
  endWaits(): void;
  /** Ends the waits and finishes every accepted write. The store stays open. */
  stop(): Promise<void>;
}

const CORE = {
  handlers: coreHandlers,
  jobs: [
    followRevocations,
    keepLeases,
    sweepAgents,
    watchStatus,
    watchReviews,
    lapseExpiredMail,
    continueCascades,
    wakeNextTakers,
    dropOldReports,
  ],
  recover: recoverConnections,
};

const PARTS: Feature<Runtime & FeatureDependencies>[] = [CORE, ...FEATURES];

type HandledBy<Part> = Part extends { handlers: infer Handlers } ? keyof Handlers : never;

/** The annotation makes the compiler name any operation that no part handles. */
const HANDLERS: Record<OperationName, AnyHandler> = Object.fromEntries(
  PARTS.flatMap(({ handlers }) => Object.entries(handlers)),
) as Record<HandledBy<typeof CORE | (typeof FEATURES)[number]>, AnyHandler>;

/** Puts the rules over a store, and starts their background work. */
export async function startBus(dependencies: Dependencies): Promise<RunningBus> {
  const { store, clock, onError } = dependencies;
  const engine = await startEngine(dependencies, {
    onCall: renewingLeases(() => runtime),
    hooks: PARTS.flatMap(({ hooks }) => hooks ?? []),
    followUps: [moveReservations, startCascades, noteProgress, reviseOffers, withdrawStatusNotices],
  });
  const runtime: Runtime & FeatureDependencies = {
    ...dependencies,
    ...engine,
    // A pid from another daemon's machine means nothing here, so its process is assumed to be alive.
    isProcessAlive: (pid) => store.isShared || dependencies.isProcessAlive(pid),
    tokens: new TokenCache(store, clock),
  };
  const recover = (): Promise<unknown> => Promise.all(PARTS.flatMap((part) => part.recover?.(runtime) ?? []));

  const [lastEvent] = await store.readJournal((await store.lastPosition()) - 1, 1);
  const withdraw = await store.enrol(runtime.daemon);
  await admitOperator(runtime);
  // Nothing records when the last daemon stopped, so each lease is extended by all the time since the last event.
  if (lastEvent) await extendLeasesForOutage(runtime, Date.parse(lastEvent.at));
  await recover();
  const jobs = PARTS.flatMap((part) => part.jobs ?? []);
  const background = Promise.all([...jobs.map((job) => job(runtime)), watchDaemons(engine, recover)]);

  const methods = Object.entries(HANDLERS).map(([name, handler]) => [
    name,
    guard(runtime, name as OperationName, handler),
  ]);
  return {
    bus: Object.fromEntries(methods) as Bus,
    async authenticate(token) {
      const record = await runtime.tokens.check(hashToken(token));
      if (record.id === undefined) return { id: record.alias, kind: 'agent' };
      return { id: record.id, kind: record.kind, deviceUrl: record.device?.url };
    },
    deviceUrls: async () => (await listDeviceRecords(engine.view)).map(({ device }) => device.url),
    vitals: () => readVitals(engine),
    async startSiteWork() {
      await Promise.all(PARTS.flatMap((part) => part.startSiteWork?.(runtime) ?? []));
    },
    endWaits: () => engine.journal.close(),
    async stop() {
      engine.journal.close();
      await background;
      await engine.drained();
      await withdraw().catch(onError);
    },
  };
}
