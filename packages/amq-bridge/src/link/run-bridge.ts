import { setTimeout as delay } from 'node:timers/promises';
import { isBusError, type Bus } from '@crewline/protocol/wire';
import { Bridge } from './bridge.ts';

const RETRY_MS = 1000;

interface BridgeOptions {
  bus: Bus;
  root: string;
  signal: AbortSignal;
  /** Called after each round, also one that failed. */
  onRound: () => void;
  /** Told of each failure that differs from the one before. The work is tried again. */
  onError: (error: unknown) => void;
}

/** Serves a link until it is told to stop, or the root is unlinked. */
export async function runBridge({ bus, root, signal, onRound, onError }: BridgeOptions): Promise<void> {
  const bridge = new Bridge(bus, root);
  let lastFailure = '';
  while (!signal.aborted) {
    try {
      await bridge.round().finally(onRound);
      await bridge.rest(signal);
      lastFailure = '';
    } catch (error) {
      if (isBusError(error, 'unknown_link')) break;
      if (String(error) !== lastFailure) onError(error);
      lastFailure = String(error);
      bridge.forget();
      await delay(RETRY_MS, undefined, { signal }).catch(() => undefined);
    }
  }
  bridge.close();
}
