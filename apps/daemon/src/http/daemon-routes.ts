import { once } from 'node:events';
import type { RunningBus } from '@crewline/bus';
import {
  BusError,
  callerFromHeaders,
  DAEMON_PATH,
  daemonStatusSchema,
  NO_DAEMON,
  type DaemonStatus,
  type TokenKind,
} from '@crewline/protocol';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Metrics } from '../observe/metrics.ts';

interface DaemonControl {
  running: RunningBus;
  metrics: Metrics;
  status: () => DaemonStatus;
  isOutdatedFor: (request: FastifyRequest) => boolean;
  /** Starts the stop, and calls `answer` at its end. */
  stop: (answer: () => Promise<void>) => void;
}

const stopQuery = z.strictObject({
  ifOutdated: z.enum(['true', 'false']).optional().describe('Only if the client offers a newer version'),
});

/** These serve a client of any version, which is how a newer one replaces this daemon. */
export function addDaemonRoutes(
  app: FastifyInstance,
  { running, metrics, status, isOutdatedFor, stop }: DaemonControl,
): void {
  const response = { 200: daemonStatusSchema };
  const openTo =
    (action: string, ...kinds: TokenKind[]) =>
    async (request: FastifyRequest) => {
      const { token } = callerFromHeaders(request.headers);
      if (token === undefined) return;
      const { kind, deviceUrl } = await running.authenticate(token);
      if (kinds.includes(kind) && deviceUrl === undefined) return;
      throw new BusError('operator_only', `Only the operator can ${action}. Write to user, and ask.`);
    };

  app.get(
    '/metrics',
    {
      schema: { operationId: 'metrics', summary: 'Give figures for Prometheus' },
      preHandler: openTo('read the metrics', 'operator'),
    },
    async (_request, reply) => reply.type(metrics.contentType).send(await metrics.scrape(running)),
  );

  app.get(
    DAEMON_PATH,
    {
      schema: { operationId: 'daemonStatus', summary: 'Describe the daemon', response },
      preHandler: openTo('tell you of the daemon', 'operator', 'person', 'agent'),
    },
    async () => status(),
  );

  app.delete(
    DAEMON_PATH,
    {
      schema: {
        operationId: 'stopDaemon',
        summary: 'Drain and stop the daemon; answers once it has let go of the home',
        querystring: stopQuery,
        response,
      },
      preHandler: openTo('stop the daemon', 'operator'),
    },
    (request, reply) => {
      const query = stopQuery.safeParse(request.query);
      if (!query.success)
        throw new BusError('invalid_input', 'This route takes only ifOutdated, which is true or false.');
      if (query.data.ifOutdated === 'true' && !isOutdatedFor(request)) return void reply.send(status());
      stop(async () => {
        if (reply.raw.destroyed) return;
        const closed = once(reply.raw, 'close');
        void reply.send(NO_DAEMON);
        await closed;
      });
    },
  );
}
