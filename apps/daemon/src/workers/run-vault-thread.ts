import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Bus, Output } from '@crewline/protocol';
import { openLine, type DaemonSide, type ThreadSide, type VaultOrder } from './vault-line.ts';

interface Options extends VaultOrder {
  /** The built `@crewline/daemon/vault-thread`. */
  script: string;
  bus: Bus;
  signal: AbortSignal;
  onError: (error: unknown) => void;
}

/** Runs a vault's controller in a thread of its own, since reading one long note takes seconds. */
export async function runVaultThread({ script, bus, signal, onError, ...order }: Options): Promise<void> {
  if (signal.aborted) return;
  const hold = new AbortController();
  let hints: AsyncIterator<Output<'serveVault'>> | undefined;
  const worker = new Worker(script);
  const thread = openLine<ThreadSide, DaemonSide>(worker, {
    vaultNotes: (input) => bus.vaultNotes(input),
    vaultWork: (input) => bus.vaultWork(input),
    reportVault: (input) => bus.reportVault(input),
    reportNote: (input) => bus.reportNote(input),
    nextHint: (input) => (hints ??= bus.serveVault(input, { signal: hold.signal })[Symbol.asyncIterator]()).next(),
    letGo: () => hold.abort(),
    report: onError,
  });

  const stop = (): void => void thread.stop.asEvent();
  try {
    const running = thread.run(order);
    signal.addEventListener('abort', stop);
    // A thread that fails, as by running out of memory, rejects this wait.
    await Promise.race([running, once(worker, 'exit')]);
  } finally {
    signal.removeEventListener('abort', stop);
    hold.abort();
    await Promise.all([hints?.return?.(), worker.terminate()]);
  }
}
