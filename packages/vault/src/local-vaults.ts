import type { Bus, VaultPlace } from '@crewline/protocol/wire';
import { runController } from './controller/run-controller.ts';
import { locateVault } from './folder/locate-vault.ts';

/** The controllers that a daemon runs. */
export class LocalVaults {
  readonly locate = locateVault;
  readonly #bus: () => Bus;
  readonly #onError: (error: unknown) => void;
  readonly #running = new Map<string, { stopper: AbortController; ended: Promise<void> }>();
  #isStopped = false;

  constructor(bus: () => Bus, onError: (error: unknown) => void) {
    this.#bus = bus;
    this.#onError = onError;
  }

  /** Takes over from the name's earlier controller, whose folder may be another. */
  serve(name: string, place: VaultPlace): void {
    if (this.#isStopped) return;
    const earlier = this.#running.get(name);
    earlier?.stopper.abort();
    const stopper = new AbortController();
    const run = async (): Promise<void> => {
      await earlier?.ended;
      await runController({ bus: this.#bus(), name, place, signal: stopper.signal, onError: this.#onError });
    };
    this.#running.set(name, { stopper, ended: run().catch(this.#onError) });
  }

  /** Lets each finish the write that it is making. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    const running = [...this.#running.values()];
    for (const { stopper } of running) stopper.abort();
    await Promise.all(running.map(({ ended }) => ended));
  }
}
