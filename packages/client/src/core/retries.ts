import { isBusError, type BusError, type ErrorCode } from '@crewline/protocol/wire';
import { BAD_GATEWAY, GARBLED } from './explain-refusal.ts';

interface Launcher {
  readonly canLaunch: boolean;
  readonly token: string | undefined;
  renewToken(): void;
  launch(): Promise<void>;
  retireOutdated(): Promise<void>;
}

const CUT_OFF: ErrorCode[] = ['daemon_stopping', 'storage_unavailable'];
const CUT_OFF_CAUSES: unknown[] = ['ECONNRESET', 'EPIPE', 'EAGAIN', BAD_GATEWAY];
const MAX_FAILURES = 12;
const MAX_PAUSE_MS = 1000;

/** How long a call waits out a rate limit, which is less than an MCP call may take. */
const MAX_LIMIT_MS = 30_000;
/** Keeps clients that were refused together from coming back together. */
const JITTER_MS = 250;

/** An attempt that lasted this long was a working one, so its failure starts a new count. */
const STEADY_MS = 2000;

/** How one call gets over a daemon that is missing, older, stopping, killed or over a limit. */
export class Retries {
  /**
   * While this says so, a missing daemon is waited for and not started. That is right for whoever only listens, since
   * anyone with news starts one, and otherwise `daemon stop` could never stop it.
   */
  waitsForDaemon: (daemonWasStopped: boolean) => boolean = () => false;
  /** How long the caller has asked to wait in any case. */
  spareMs: () => number = () => 0;
  readonly #launcher: Launcher;
  readonly #signal: AbortSignal | undefined;
  #failures = 0;
  #attemptedAt = steadyNow();
  #limitedMs = 0;
  #triedToken: string | undefined;
  #hadDaemon = false;
  #daemonWasStopped = false;

  constructor(launcher: Launcher, signal?: AbortSignal) {
    this.#launcher = launcher;
    this.#signal = signal;
    this.#triedToken = launcher.token;
  }

  /** Whether a daemon went away under an attempt, and so may have carried it out. */
  get wasCutOff(): boolean {
    return this.#hadDaemon;
  }

  async run<T>(attempt: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        await this.recover(error);
      }
    }
  }

  /** Prepares the next attempt, or throws if there should be none. */
  async recover(error: unknown): Promise<void> {
    if (isBusError(error, 'rate_limited')) return this.#waitOut(error);
    // A new connection would resume at the same event.
    if (isBusError(error) && error.details.cause === GARBLED) throw error;
    if (isBusError(error, 'invalid_token') && this.#hasNewToken()) return;
    // Only a daemon that this client could start again is its to stop, and a remote one never is.
    if (isBusError(error, 'daemon_outdated') && !this.#launcher.canLaunch) throw error;
    if (isBusError(error, 'daemon_unresponsive') && this.waitsForDaemon(false)) return;
    if (!isBusError(error, 'daemon_not_running', 'daemon_outdated', 'daemon_unreachable', ...CUT_OFF)) throw error;
    const wasCutOff = CUT_OFF.includes(error.code) || CUT_OFF_CAUSES.includes(error.details.cause);
    if (wasCutOff) {
      this.#hadDaemon = true;
      this.#daemonWasStopped = error.code === 'daemon_stopping';
      if (steadyNow() - this.#attemptedAt > STEADY_MS) this.#failures = 0;
    }

    const waitsForDaemon = error.code !== 'daemon_outdated' && this.waitsForDaemon(this.#daemonWasStopped);
    const mustLaunch = error.code === 'daemon_not_running' && this.#launcher.canLaunch && !waitsForDaemon;
    const isWorthRetrying = mustLaunch || this.#hadDaemon || error.code === 'daemon_outdated';
    if (!waitsForDaemon && (!isWorthRetrying || this.#failures >= MAX_FAILURES)) throw error;

    if (this.#failures > 0) await pause(Math.min(10 * 2 ** this.#failures, MAX_PAUSE_MS), this.#signal);
    // Waiting for a daemon lengthens the pause, but leaves half of the attempts for when the wait is over.
    this.#failures = Math.min(this.#failures + 1, waitsForDaemon ? MAX_FAILURES / 2 : MAX_FAILURES);
    if (error.code === 'daemon_outdated') await this.#launcher.retireOutdated();
    if (mustLaunch || error.code === 'daemon_outdated') await this.#launcher.launch();
    this.#attemptedAt = steadyNow();
  }

  async #waitOut(refusal: BusError): Promise<void> {
    const { retryAfter } = refusal.details;
    const ms =
      (typeof retryAfter === 'number' ? Math.max(0, retryAfter) : 0) * 1000 + (0.2 + 0.8 * Math.random()) * JITTER_MS;
    this.#limitedMs += ms;
    const hasTime = this.#limitedMs <= MAX_LIMIT_MS || ms <= this.spareMs();
    if (!hasTime && !this.waitsForDaemon(false)) throw refusal;
    await pause(hasTime ? ms : Math.min(ms, MAX_LIMIT_MS), this.#signal);
    this.#attemptedAt = steadyNow();
  }

  #hasNewToken(): boolean {
    const tried = this.#triedToken;
    this.#launcher.renewToken();
    this.#triedToken = this.#launcher.token;
    return this.#triedToken !== tried;
  }
}

/** Milliseconds that no change of the clock moves. In Node, `performance` would take a millisecond to load. */
export function steadyNow(): number {
  return typeof process === 'undefined' ? performance.now() : process.uptime() * 1000;
}

function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
  if (signal?.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    signal?.addEventListener('abort', end);
  });
}
