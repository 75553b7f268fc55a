import { hostname } from 'node:os';
import { startBus, systemClock, type RunningBus } from '@crewline/bus';
import { isProcessAlive } from '@crewline/harness';
import {
  DEFAULT_SETTINGS,
  followConfig,
  locateHome,
  prepareHome,
  readDaemonSettings,
  readSettings,
  type DaemonFlags,
  type Environment,
} from '@crewline/home';
import type { DaemonStatus } from '@crewline/protocol';
import { claimHome } from './lifecycle/claim-home.ts';
import { collectEarly } from './lifecycle/collect-early.ts';
import { openStore } from './lifecycle/open-store.ts';
import { publishSocket } from './lifecycle/publish-socket.ts';
import { watchHome } from './lifecycle/watch-home.ts';
import { logStream } from './observe/rotating-log.ts';
import { noteGraceMs } from './settings/note-grace.ts';
import { planListener } from './settings/plan-listener.ts';
import { retentionOf } from './settings/retention.ts';
import { hostsOn } from './workers/hosts.ts';
import { notifyOperator } from './workers/notify-operator.ts';
import { Workers } from './workers/workers.ts';

interface DaemonOptions {
  flags?: DaemonFlags;
  env: Environment;
  version: string;
  /** The built `@crewline/daemon/search-thread`. */
  searchThread: string;
  /** The built `@crewline/daemon/vault-thread`. */
  vaultThread: string;
  /** The folder of the built `@crewline/web`. */
  pageRoot: string;
  /** Aborting it drains the daemon and stops it. */
  signal: AbortSignal;
  onListening: (status: DaemonStatus) => void;
}

/** Serves the home's bus until it is told to stop, and resolves once every accepted write is answered. */
export async function runDaemon({
  env,
  flags,
  version,
  searchThread,
  vaultThread,
  pageRoot,
  signal,
  onListening,
}: DaemonOptions): Promise<void> {
  const home = locateHome(env);
  // The socket, the database and its side files are for this user alone.
  process.umask(0o077);
  prepareHome(home);
  const settings = readDaemonSettings(home, env, flags);
  if (settings.database === undefined) collectEarly();
  const listener = planListener(settings);
  const lock = await claimHome(home);

  let requestStop: (reason: string) => void = () => undefined;
  const stopRequested = new Promise<string>((resolve) => (requestStop = resolve));
  signal.addEventListener('abort', () => requestStop(String(signal.reason)));
  if (signal.aborted) requestStop(String(signal.reason));

  // Only the winner of the lock pays for loading the HTTP server.
  const { HttpServer } = await import('./http/http-server.ts');
  const server = new HttpServer(version, requestStop, logStream(home.log), { home, pageRoot });
  const onError = (error: unknown): void => server.log.error(error);
  const undo: (() => unknown)[] = [() => server.close(), () => lock.release()];
  try {
    const store = await openStore({ home, database: settings.database, searchThread, onError });
    undo.push(() => store.close());
    const workers = new Workers(onError);
    // While config.json is broken the last good settings hold, and hooks tell the user.
    const currentSettings = followConfig(home, readSettings, DEFAULT_SETTINGS, onError);
    const running: RunningBus = await startBus({
      store,
      clock: systemClock,
      site: `${hostname()}:${home.directory}`,
      wakeBudget: () => currentSettings().wakeBudget,
      recovery: () => currentSettings().recovery,
      isProcessAlive,
      ...hostsOn(workers, () => running.bus, { script: vaultThread, graceMs: noteGraceMs(settings) }, onError),
      webHost: server.web,
      retention: retentionOf(settings.retention, server.log),
      onError,
    });
    undo.push(
      () => running.stop(),
      () => workers.close(),
    );
    await running.startSiteWork();

    await server.prepare(running, settings, listener);
    const withdrawSocket = await publishSocket(home, (socket) => server.listen(socket));
    undo.push(watchHome(home, requestStop));
    onListening(server.status);
    void workers.run('notifier', (stop) => notifyOperator({ bus: running.bus, home, env, log: server.log }, stop));

    server.log.info({ reason: await stopRequested }, 'Stopping');
    withdrawSocket();
    const drained = server.drain();
    await workers.close();
    running.endWaits();
    await drained;
  } finally {
    for (const step of undo.reverse()) await step();
  }
}
