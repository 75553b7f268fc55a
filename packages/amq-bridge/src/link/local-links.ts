import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { BusError, isBusError, quote, type Bus, type SeenHandle } from '@crewline/protocol/wire';
import { MailRoot } from '../root/layout.ts';
import { Bridge } from './bridge.ts';

const RETRY_MS = 1000;

/** The bridges that a daemon runs. */
export class LocalLinks {
  readonly #bus: () => Bus;
  readonly #onError: (error: unknown) => void;
  readonly #running = new Map<string, { stopper: AbortController; ended: Promise<void> }>();
  #isStopped = false;

  constructor(bus: () => Bus, onError: (error: unknown) => void) {
    this.#bus = bus;
    this.#onError = onError;
  }

  inspect(given: string): { root: string; origins: string[]; handles: SeenHandle[]; warnings: string[] } {
    if (!path.isAbsolute(given))
      throw new BusError('invalid_root', `${quote(given)} is a relative path. Give an absolute one.`);
    const root = MailRoot.open(given);
    const sessions = root.sessions().map(({ session }) => session ?? '');
    const ofSessions = `Each of its sessions is a root to link by itself: ${sessions.join(', ')}.`;
    if (!root.exists())
      throw new BusError('invalid_root', `${quote(given)} has no mailboxes of its own. ${ofSessions}`);
    const handles = root.mailboxes().handles.map((handle) => root.describe(handle));
    return {
      root: root.files.root,
      origins: root.origins(),
      handles,
      warnings: sessions.length > 0 ? [ofSessions] : [],
    };
  }

  /** Resolves after the first round. */
  serve(root: string): Promise<void> {
    if (this.#isStopped) return Promise.resolve();
    const earlier = this.leave(root);
    const stopper = new AbortController();
    return new Promise((onRound) => {
      this.#running.set(root, {
        stopper,
        ended: earlier.then(() => this.#run(root, stopper.signal, onRound)).finally(onRound),
      });
    });
  }

  async leave(root: string): Promise<void> {
    const running = this.#running.get(root);
    running?.stopper.abort();
    await running?.ended;
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all([...this.#running.keys()].map((root) => this.leave(root)));
  }

  async #run(root: string, signal: AbortSignal, onRound: () => void): Promise<void> {
    const bridge = new Bridge(this.#bus(), root);
    let lastFailure = '';
    while (!signal.aborted) {
      try {
        await bridge.round().finally(onRound);
        await bridge.rest(signal);
        lastFailure = '';
      } catch (error) {
        if (isBusError(error, 'unknown_link')) break;
        if (String(error) !== lastFailure) this.#onError(error);
        lastFailure = String(error);
        bridge.forget();
        await delay(RETRY_MS, undefined, { signal }).catch(() => undefined);
      }
    }
    bridge.close();
  }
}
