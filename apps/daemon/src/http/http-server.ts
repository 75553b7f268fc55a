import type { RequestListener, Server, ServerResponse } from 'node:http';
import type { RunningBus } from '@crewline/bus';
import type { DaemonSettings, Home } from '@crewline/home';
import { BusError, HEADERS, LIMITS, type DaemonStatus } from '@crewline/protocol';
import Fastify, { LogController, type FastifyBaseLogger, type FastifyInstance, type FastifyRequest } from 'fastify';
import { isNewer } from '../lifecycle/version.ts';
import { addHealthRoutes } from '../observe/health-routes.ts';
import { Metrics } from '../observe/metrics.ts';
import { Observer, requestIdOf } from '../observe/observe-calls.ts';
import type { LogStream } from '../observe/rotating-log.ts';
import { Gate } from '../remote/gate.ts';
import { listenOnTcp } from '../remote/listen-on-tcp.ts';
import type { ListenerPlan } from '../settings/plan-listener.ts';
import { LoopbackListener } from '../web/loopback-listener.ts';
import { Page } from '../web/page.ts';
import { addBusRoutes } from './bus-routes.ts';
import { checkRevision } from './check-revision.ts';
import { addDaemonRoutes } from './daemon-routes.ts';
import { answerErrorsAsJson, sendError } from './errors.ts';
import { readBodiesAsJson } from './json-body.ts';
import { describeRoutes } from './openapi.ts';

/** A client that has stopped reading cannot hold up a stop for longer. */
const DRAIN_TIMEOUT_MS = 5000;

/** Room for a page of whole ids in a query. */
const MAX_HEADER_BYTES = 256 * 1024;

interface Site {
  home: Home;
  /** The folder of the built page. */
  pageRoot: string;
}

export class HttpServer {
  readonly web: LoopbackListener;
  readonly #pageRoot: string;
  #page: Page | undefined;
  readonly #app: FastifyInstance;
  readonly #version: string;
  readonly #requestStop: (reason: string) => void;
  readonly #answering = new Set<ServerResponse>();
  readonly #whenClosing: (() => Promise<void>)[] = [];
  readonly #gate = new Gate();
  #tcp: { server: Server; url: string } | undefined;
  #onIdle: (() => void) | undefined;

  constructor(version: string, requestStop: (reason: string) => void, log: LogStream, { home, pageRoot }: Site) {
    this.web = new LoopbackListener(home, (port) =>
      listenOnTcp({ host: '127.0.0.1', port, tls: undefined }, MAX_HEADER_BYTES, this.#remoteListener(true)),
    );
    this.#pageRoot = pageRoot;
    this.#version = version;
    this.#requestStop = requestStop;
    this.#app = Fastify({
      logger: { stream: log },
      logController: new LogController({ disableRequestLogging: true }),
      // A logger for each request is a measurable part of a send.
      childLoggerFactory: (logger) => logger,
      genReqId: requestIdOf,
      bodyLimit: LIMITS.requestBytes,
      http: { maxHeaderSize: MAX_HEADER_BYTES },
      routerOptions: { maxParamLength: MAX_HEADER_BYTES },
      exposeHeadRoutes: false,
      frameworkErrors: (error, request, reply) => sendError(error, request, reply),
    });
  }

  get log(): FastifyBaseLogger {
    return this.#app.log;
  }

  get status(): DaemonStatus {
    return { running: true, pid: process.pid, version: this.#version, url: this.#tcp?.url };
  }

  /** Makes the routes, and with a plan serves them on TCP. */
  async prepare(running: RunningBus, settings: DaemonSettings, plan: ListenerPlan | undefined): Promise<void> {
    const app = this.#app;
    const metrics = new Metrics();
    const observer = new Observer(metrics);
    observer.install(app, this.#gate, settings.logRequests ?? false);
    await this.#gate.install(app, running, settings);
    answerErrorsAsJson(app);
    readBodiesAsJson(app);
    await describeRoutes(app, this.#version);
    addDaemonRoutes(app, {
      running,
      metrics,
      status: () => this.status,
      isOutdatedFor: (request) => this.#isOutdatedFor(request),
      stop: (answer) => {
        this.#whenClosing.push(answer);
        this.#requestStop('a client asked');
      },
    });
    addHealthRoutes(app, running.bus);
    addBusRoutes(app, running.bus, (request, response, isHeld) => {
      this.#admit(request, response);
      if (isHeld && !response.destroyed) observer.noteHeld(request.raw);
    });
    await app.ready();
    this.#page = new Page(this.#pageRoot, running);
    if (plan) this.#tcp = await listenOnTcp(plan, MAX_HEADER_BYTES, this.#remoteListener(false));
    // The agents must not lose their bus over the station's port.
    await this.web.resume().catch((error: unknown) => this.log.error(error));
  }

  async listen(socket: string): Promise<void> {
    await this.#app.listen({ path: socket, backlog: 4096 });
  }

  /** Takes no more calls, and resolves once those under way are answered. */
  drain(): Promise<void> {
    this.#app.server.close();
    this.#tcp?.server.close();
    this.web.server?.close();
    return new Promise((resolve) => {
      this.#onIdle = resolve;
      if (this.#answering.size === 0) resolve();
      setTimeout(resolve, DRAIN_TIMEOUT_MS).unref();
    });
  }

  /** Whoever asked for the stop is answered last, so that the answer means the home is free. */
  async close(): Promise<void> {
    await Promise.all(this.#whenClosing.map((answer) => answer()));
    this.#app.server.closeAllConnections();
    this.#tcp?.server.close().closeAllConnections();
    this.web.close();
  }

  #remoteListener(isOnlyForBrowsers: boolean): RequestListener {
    const toBus: RequestListener = (request, response) => {
      this.#gate.markRemote(request, isOnlyForBrowsers);
      this.#app.routing(request, response);
    };
    return (request, response) => {
      const page = Page.isAskedFor(request) ? this.#page?.serverFor(request, isOnlyForBrowsers) : undefined;
      if (!page) toBus(request, response);
      page?.then(
        (serve = toBus) => serve(request, response),
        (error: unknown) => {
          this.log.error(error);
          toBus(request, response);
        },
      );
    };
  }

  #isOutdatedFor(request: FastifyRequest): boolean {
    const offered = request.headers[HEADERS.offeredVersion];
    return typeof offered === 'string' && isNewer(offered, this.#version);
  }

  #admit(request: FastifyRequest, response: ServerResponse): void {
    if (this.#onIdle) throw new BusError('daemon_stopping', 'The daemon is stopping. Try again in a moment.');
    checkRevision(request, this.#version);
    if (this.#isOutdatedFor(request)) {
      throw new BusError(
        'daemon_outdated',
        `This daemon (${this.#version}) is older than its client. Run: crewline daemon stop`,
      );
    }
    if (response.destroyed) return;
    this.#answering.add(response);
    response.on('close', () => {
      this.#answering.delete(response);
      if (this.#answering.size === 0) this.#onIdle?.();
    });
  }
}
