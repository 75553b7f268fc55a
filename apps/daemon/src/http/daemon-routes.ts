import { once } from 'node:events';
import { BusError, DAEMON_PATH, daemonStatusSchema, HEADERS, NO_DAEMON, type DaemonStatus } from '@crewline/protocol';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as z from 'zod';

interface DaemonControl {
  version: string;
  isOutdatedFor: (request: FastifyRequest) => boolean;
  /** Starts the stop, and calls `answer` at its end. */
  stop: (answer: () => Promise<void>) => void;
}

const stopQuery = z.strictObject({
  ifOutdated: z.enum(['true', 'false']).optional().describe('Only if the client offers a newer version'),
});

/** These serve a client of any version, which is how a newer one replaces this daemon. */
export function addDaemonRoutes(app: FastifyInstance, { version, isOutdatedFor, stop }: DaemonControl): void {
  const status: DaemonStatus = { running: true, pid: process.pid, version };
  const response = { 200: daemonStatusSchema };

  app.get(
    DAEMON_PATH,
    { schema: { operationId: 'daemonStatus', summary: 'Describe the daemon', response } },
    async () => status,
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
    },
    (request, reply) => {
      if (request.headers[HEADERS.token] !== undefined)
        throw new BusError('operator_only', 'Only the operator can stop the daemon. Write to user, and ask.');
      const query = stopQuery.safeParse(request.query);
      if (!query.success)
        throw new BusError('invalid_input', 'This route takes only ifOutdated, which is true or false.');
      if (query.data.ifOutdated === 'true' && !isOutdatedFor(request)) return void reply.send(status);
      stop(async () => {
        if (reply.raw.destroyed) return;
        const closed = once(reply.raw, 'close');
        void reply.send(NO_DAEMON);
        await closed;
      });
    },
  );
}
