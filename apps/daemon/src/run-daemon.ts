import { LocalLinks } from '@crewline/amq-bridge';
import { startBus, systemClock, type RunningBus } from '@crewline/bus';
import { locateHome, prepareHome, readDaemonSettings } from '@crewline/home';
import type { DaemonStatus } from '@crewline/protocol';
import { LocalVaults } from '@crewline/vault';
import { claimHome } from './lifecycle/claim-home.ts';
import { isProcessAlive } from './lifecycle/is-process-alive.ts';
import { openStore } from './lifecycle/open-store.ts';
import { publishSocket } from './lifecycle/publish-socket.ts';
import { followWakeBudget } from './lifecycle/wake-budget.ts';
import { watchHome } from './lifecycle/watch-home.ts';

interface DaemonOptions {
  env: Record<string, string | undefined>;
  version: string;
  /** The built `@crewline/daemon/search-thread`. */
  searchThread: string;
  /** Aborting it drains the daemon and stops it. */
  signal: AbortSignal;
  onListening: (status: DaemonStatus) => void;
}

/** Serves the home's bus until it is told to stop, and resolves once every accepted write is answered. */
export async function runDaemon({ env, version, searchThread, signal, onListening }: DaemonOptions): Promise<void> {
  const home = locateHome(env);
  // The socket, the database and its side files are for this user alone.
  process.umask(0o077);
  prepareHome(home);
  const lock = await claimHome(home);

  let requestStop: (reason: string) => void = () => undefined;
  const stopRequested = new Promise<string>((resolve) => (requestStop = resolve));
  signal.addEventListener('abort', () => requestStop(String(signal.reason)));
  if (signal.aborted) requestStop(String(signal.reason));

  // Only the winner of the lock pays for loading the HTTP server.
  const { HttpServer } = await import('./http/http-server.ts');
  const server = new HttpServer(version, requestStop);
  const onError = (error: unknown): void => server.log.error(error);
  const undo: (() => unknown)[] = [() => server.close(), () => lock.release()];
  try {
    const store = await openStore({ home, database: readDaemonSettings(home, env).database, searchThread, onError });
    undo.push(() => store.close());
    const vaults = new LocalVaults(() => running.bus, onError);
    const links = new LocalLinks(() => running.bus, onError);
    const stopWorkers = (): Promise<unknown> => Promise.all([vaults.stop(), links.stop()]);
    const running: RunningBus = await startBus({
      store,
      clock: systemClock,
      wakeBudget: followWakeBudget(home, onError),
      isProcessAlive,
      vaultHost: vaults,
      amqHost: links,
      onError,
    });
    undo.push(() => running.stop(), stopWorkers);
    await Promise.all([vaults.serveRegistered(), links.serveLinked()]);

    const withdrawSocket = await publishSocket(home, (socket) => server.listen(running.bus, socket));
    undo.push(watchHome(home, requestStop));
    onListening({ running: true, pid: process.pid, version });

    server.log.info({ reason: await stopRequested }, 'Stopping');
    withdrawSocket();
    const drained = server.drain();
    await stopWorkers();
    running.endWaits();
    await drained;
  } finally {
    for (const step of undo.reverse()) await step();
  }
}
