import type { IncomingMessage } from 'node:http';
import { HEADERS } from '@crewline/protocol';
import type { FastifyInstance } from 'fastify';
import type { Gate } from '../remote/gate.ts';
import { HEALTH_PATHS } from './health-routes.ts';
import type { Metrics } from './metrics.ts';

const RUN = Date.now().toString(36);
let calls = 0;

/** The one that a proxy or the caller gave, if it is plain, and otherwise a new one. */
export function requestIdOf({ headers }: IncomingMessage): string {
  const given = headers[HEADERS.requestId];
  return typeof given === 'string' && /^[\w.:-]{1,40}$/.test(given) ? given : `${RUN}-${(++calls).toString(36)}`;
}

/** Counts and logs calls. */
export class Observer {
  readonly #metrics: Metrics;
  readonly #held = new WeakSet<IncomingMessage>();

  constructor(metrics: Metrics) {
    this.#metrics = metrics;
  }

  /** For a stream or a wait, whose response is still open. */
  noteHeld(request: IncomingMessage): void {
    this.#held.add(request);
    this.#metrics.waiters.inc();
  }

  /** A line names the operation and never the URL, whose query can hold what somebody searched for. */
  install(app: FastifyInstance, gate: Gate, logsAll: boolean): void {
    app.addHook('onRequest', ({ id, raw, routeOptions: { schema, url = '' } }, reply, done) => {
      const start = performance.now();
      const [operation, address] = [
        schema?.operationId ?? 'other',
        gate.isRemote(raw) ? raw.socket.remoteAddress : undefined,
      ];
      const isLogged = logsAll || (gate.isRemote(raw) && !HEALTH_PATHS.includes(url));
      if (isLogged) reply.raw.setHeader(HEADERS.requestId, id);
      reply.raw.on('close', () => {
        const ms = performance.now() - start;
        // As nginx counts a caller that hung up first.
        const status = reply.raw.headersSent ? reply.raw.statusCode : 499;
        const wasHeld = this.#held.has(raw);
        if (wasHeld) this.#metrics.waiters.dec();
        this.#metrics.record({ operation, status, seconds: ms / 1000, wasHeld });
        if (!isLogged) return;
        const line = {
          reqId: id,
          operation,
          status,
          ms: Math.round(ms * 10) / 10,
          tokenId: gate.tokenIdOf(raw),
          address,
        };
        app.log.info(line, 'Answered');
      });
      done();
    });
  }
}
