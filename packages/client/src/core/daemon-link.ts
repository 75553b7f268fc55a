import {
  API_REVISION,
  BusError,
  DAEMON_PATH,
  HEADERS,
  isBusError,
  NO_DAEMON,
  routes,
  type DaemonStatus,
} from '@crewline/protocol/wire';
import type { Endpoint } from './endpoint.ts';
import { explainRefusal, GARBLED, inRemoteTerms } from './explain-refusal.ts';
import { explainSocketError } from './explain-socket-error.ts';
import { objectIn } from './read-answer.ts';
import { Retries } from './retries.ts';
import type { HttpRequest, HttpResponse, Timeout, Transport } from './transport.ts';

export const ANSWER_TIMEOUT_MS = 15_000;

/** How a client on the daemon's own machine starts it. */
export interface LocalDaemon {
  version: string;
  spawn: () => Promise<void>;
  /** Gives a next step if this process is in a sandbox. */
  sandboxAdvice: () => string | undefined;
}

/** One attempt at a time to talk to the daemon, and the means to bring a local one up or down. */
export class DaemonLink {
  readonly #endpoint: Endpoint;
  readonly #transport: Transport;
  readonly #headers: Record<string, string> = {};
  readonly #spawn: (() => Promise<void>) | undefined;
  readonly #sandboxAdvice: () => string | undefined;
  #token: string | undefined;
  #launching: Promise<void> | undefined;

  constructor(endpoint: Endpoint, transport: Transport, daemon?: LocalDaemon) {
    const { home, url, token } = endpoint;
    this.#endpoint = endpoint;
    this.#transport = transport;
    this.#token = token;
    this.#sandboxAdvice = () => daemon?.sandboxAdvice();
    if (url) this.#headers[HEADERS.revision] = String(API_REVISION);
    if (home && daemon) {
      this.#headers[HEADERS.offeredVersion] = daemon.version;
      this.#spawn = () => {
        this.#refuseInSandbox(`No daemon can be reached at ${home.socket}`);
        return daemon.spawn();
      };
    }
  }

  get canLaunch(): boolean {
    return this.#spawn !== undefined;
  }

  get token(): string | undefined {
    return this.#token;
  }

  /** Takes up the token of a later login to the same bus, so that a process that runs outlives the old one. */
  renewToken(): void {
    if (this.#endpoint.url) this.#token = this.#endpoint.storedToken?.() ?? this.#token;
  }

  /** The daemon's refusal of a request, with the next step that is right on this side. */
  reword(error: BusError, { headers }: HttpRequest): BusError {
    return this.#endpoint.url ? inRemoteTerms(this.#endpoint, error, HEADERS.token in headers) : error;
  }

  garbled(problem: string): BusError {
    return explainSocketError(this.#endpoint, Object.assign(new Error(problem), { code: GARBLED }));
  }

  async request(request: HttpRequest, timeout: Timeout = { timeoutMs: ANSWER_TIMEOUT_MS }): Promise<unknown> {
    let response: HttpResponse;
    try {
      response = await this.#transport.request(this.#address(request), timeout);
    } catch (error) {
      throw this.#explain(error, timeout);
    }
    const value = response.status === 200 ? objectIn(response.body) : undefined;
    if (value) return value;
    throw this.#refusal(response, request);
  }

  async *stream(request: HttpRequest, timeout: Timeout): AsyncIterable<Uint8Array> {
    let refusal: HttpResponse | undefined;
    try {
      for await (const piece of this.#transport.stream(this.#address(request), timeout)) {
        if ('status' in piece) refusal = piece;
        else yield piece;
      }
    } catch (error) {
      throw this.#explain(error, timeout);
    }
    if (refusal) throw this.#refusal(refusal, request);
  }

  /** Resolves once a daemon listens, or another is about to. Calls that fail together share one launch. */
  launch(): Promise<void> {
    return (this.#launching ??= Promise.resolve()
      .then(this.#spawn)
      .catch((error: unknown) => {
        if (!isBusError(error, 'daemon_already_running')) throw error;
      })
      .finally(() => (this.#launching = undefined)));
  }

  /** Stops the daemon only if it is older than ours, since another client may have replaced it already. */
  async retireOutdated(): Promise<void> {
    this.#refuseInSandbox('The daemon is older than this command');
    await this.#control('DELETE', '?ifOutdated=true');
  }

  status(): Promise<DaemonStatus> {
    return this.#endpoint.url ? new Retries(this).run(() => this.#control('GET')) : this.#control('GET');
  }

  async start(): Promise<DaemonStatus> {
    // Any call of the bus starts a missing daemon and replaces an older one.
    await new Retries(this).run(() => this.request({ method: 'GET', path: routes.journal.path, headers: {} }));
    return this.status();
  }

  stop(): Promise<DaemonStatus> {
    return this.#control('DELETE');
  }

  close(): void {
    this.#transport.close();
  }

  async #control(method: string, query = '', triesLeft = 3): Promise<DaemonStatus> {
    try {
      return (await this.request({ method, path: DAEMON_PATH + query, headers: {} })) as DaemonStatus;
    } catch (error) {
      if (isBusError(error, 'daemon_not_running')) return NO_DAEMON;
      // A kept connection may be to a daemon that has gone since.
      if (isBusError(error, 'daemon_unreachable') && triesLeft > 1) return this.#control(method, query, triesLeft - 1);
      throw error;
    }
  }

  #refuseInSandbox(need: string): void {
    const advice = this.#sandboxAdvice();
    if (advice === undefined) return;
    throw new BusError(
      'sandbox_denied',
      `${need}, and Crewline starts no daemon inside a sandbox. Run "crewline daemon start" outside it. ${advice}`,
    );
  }

  #address(request: HttpRequest): HttpRequest {
    const prefix = this.#endpoint.url?.pathname.replace(/\/+$/, '') ?? '';
    const headers = Object.assign({}, this.#headers, request.headers);
    if (this.#token !== undefined) headers[HEADERS.token] ??= `Bearer ${this.#token}`;
    return { ...request, path: prefix + request.path, headers };
  }

  #explain(error: unknown, { signal }: Timeout): unknown {
    return signal?.aborted ? signal.reason : explainSocketError(this.#endpoint, error as Error, this.#sandboxAdvice);
  }

  #refusal(response: HttpResponse, request: HttpRequest): BusError {
    return this.reword(explainRefusal(this.#endpoint, response), request);
  }
}
