import { isBusError } from '@crewline/protocol/wire';

/** A load waits this many times as long as the last one took, so a flood of events cannot keep the daemon busy. */
const REST_FACTOR = 4;

/** A daemon that is well has long answered by then. */
const TIMEOUT_MS = 2000;

/** After a failure that may pass, the next load waits this long. */
const RETRY_MS = 1000;

export interface Observer {
  onChange: () => void;
  onError: (error: unknown) => void;
}

export interface SliceObserver extends Observer {
  /** Once it is aborted, nothing that failed is tried again. */
  signal: AbortSignal;
  onOverdue: () => void;
}

/** `changed` names the parts of `before` that are out of date. Without it, all of it is. */
type Load<T> = (before: T | undefined, changed: string[] | undefined) => Promise<T>;

/** A refusal would only be repeated. */
const mayPass = (error: unknown): boolean =>
  isBusError(
    error,
    'daemon_unreachable',
    'daemon_unresponsive',
    'storage_unavailable',
    'rate_limited',
    'internal_error',
  );

/** One answer of the bus, which is asked for again when it is out of date and on the screen. */
export class Slice<T> {
  observer: SliceObserver | undefined;
  isShown = false;
  /** Its last load failed and will be tried again, so what it holds may be out of date. */
  isBehind = false;
  readonly #load: Load<T>;
  #value: T | undefined;
  #isStale = true;
  #changed: Set<string> | undefined;
  #isLoading = false;
  #restsUntil = 0;

  constructor(load: Load<T>) {
    this.#load = load;
  }

  /** Undefined until it has first loaded. */
  get(): T | undefined {
    this.isShown = true;
    void this.#refresh();
    return this.#value;
  }

  /** With keys, only those parts are out of date. */
  invalidate(keys?: readonly string[]): void {
    this.#isStale = true;
    if (!keys) this.#changed = undefined;
    for (const key of keys ?? []) this.#changed?.add(key);
    if (this.isShown) void this.#refresh();
  }

  async #refresh(): Promise<void> {
    if (this.#isLoading || !this.#isStale) return;
    this.#isLoading = true;
    const rest = this.#restsUntil - performance.now();
    if (rest > 0) await new Promise((resolve) => setTimeout(resolve, rest));

    const start = performance.now();
    const changed = this.#changed && [...this.#changed];
    this.#isStale = false;
    this.#changed = new Set();
    const overdue = setTimeout(() => this.observer?.onOverdue(), TIMEOUT_MS);
    try {
      this.#value = await this.#load(this.#value, changed);
      this.isBehind = false;
      this.observer?.onChange();
    } catch (error) {
      this.#changed = undefined;
      this.isBehind = mayPass(error) && this.observer?.signal.aborted === false;
      this.#isStale ||= this.isBehind;
      this.observer?.onError(error);
      if (this.isBehind) this.observer?.onOverdue();
    }
    clearTimeout(overdue);
    this.#restsUntil =
      performance.now() + (this.isBehind ? RETRY_MS : Math.min(1000, (performance.now() - start) * REST_FACTOR));
    this.#isLoading = false;
    if (this.isShown) void this.#refresh();
  }
}
