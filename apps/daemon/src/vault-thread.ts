import { parentPort } from 'node:worker_threads';
import { runController, type VaultBus } from '@crewline/vault';
import { openLine, type DaemonSide, type ThreadSide } from './workers/vault-line.ts';

if (!parentPort) throw new Error('This file runs only as a thread of the daemon');

const stopper = new AbortController();

const bus: VaultBus = {
  vaultNotes: (input) => daemon.vaultNotes(input),
  vaultWork: (input) => daemon.vaultWork(input),
  reportVault: (input) => daemon.reportVault(input),
  reportNote: (input) => daemon.reportNote(input),
  async *serveVault(input, { signal } = {}) {
    signal?.addEventListener('abort', () => void daemon.letGo.asEvent());
    for (let hint = await daemon.nextHint(input); !hint.done; hint = await daemon.nextHint(input)) yield hint.value;
  },
};

const daemon = openLine<DaemonSide, ThreadSide>(parentPort, {
  run: (order): Promise<unknown> =>
    runController({ ...order, bus, signal: stopper.signal, onError: (error) => void daemon.report.asEvent(error) }),
  stop: () => stopper.abort(),
});
