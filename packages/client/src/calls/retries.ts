import { isBusError, type ErrorCode } from '@crewline/protocol/wire';

interface Launcher {
  readonly canLaunch: boolean;
  launch(): Promise<void>;
  retireOutdated(): Promise<void>;
}

const CUT_OFF: ErrorCode[] = ['daemon_stopping', 'storage_unavailable'];
const MOST_FAILURES = 12;
const LONGEST_PAUSE_MS = 1000;

/** An attempt that lasted this long was a working one, so its failure starts a new count. */
const STEADY_MS = 2000;

/** How one call gets over a daemon that is missing, older, stopping or killed. */
export class Retries {
  /**
   * While this says so, a missing daemon is waited for and not started. That is right for whoever only listens, since
   * anyone with news starts one, and otherwise `daemon stop` could never stop it.
   */
  isPatient: (daemonWasStopped: boolean) => boolean = () => false;
  readonly #launcher: Launcher;
  readonly #signal: AbortSignal | undefined;
  #failures = 0;
  #attemptedAt = steadyNow();
  #hadDaemon = false;
  #daemonWasStopped = false;

  constructor(launcher: Launcher, signal?: AbortSignal) {
    this.#launcher = launcher;
    this.#signal = signal;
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
    if (isBusError(error, 'daemon_unresponsive') && this.isPatient(false)) return;
    if (!isBusError(error, 'daemon_not_running', 'daemon_outdated', 'daemon_unreachable', ...CUT_OFF)) throw error;
    const wasCutOff =
      CUT_OFF.includes(error.code) || ['ECONNRESET', 'EPIPE', 'EAGAIN'].includes(String(error.details.cause));
    if (wasCutOff) {
      this.#hadDaemon = true;
      this.#daemonWasStopped = error.code === 'daemon_stopping';
      if (steadyNow() - this.#attemptedAt > STEADY_MS) this.#failures = 0;
    }

    const isPatient = error.code !== 'daemon_outdated' && this.isPatient(this.#daemonWasStopped);
    const mustLaunch = error.code === 'daemon_not_running' && this.#launcher.canLaunch && !isPatient;
    const isWorthRetrying = mustLaunch || this.#hadDaemon || error.code === 'daemon_outdated';
    if (!isPatient && (!isWorthRetrying || this.#failures >= MOST_FAILURES)) throw error;

    if (this.#failures > 0) await pause(Math.min(10 * 2 ** this.#failures, LONGEST_PAUSE_MS), this.#signal);
    // Patience is not failure: it lengthens the pause, but leaves tries for when it ends.
    this.#failures = Math.min(this.#failures + 1, isPatient ? MOST_FAILURES / 2 : MOST_FAILURES);
    if (error.code === 'daemon_outdated') await this.#launcher.retireOutdated();
    if (mustLaunch || error.code === 'daemon_outdated') await this.#launcher.launch();
    this.#attemptedAt = steadyNow();
  }
}

/** Milliseconds that no change of the clock moves, without loading perf_hooks. */
export function steadyNow(): number {
  return process.uptime() * 1000;
}

function pause(ms: number, signal: AbortSignal | undefined): Promise<void> {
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
