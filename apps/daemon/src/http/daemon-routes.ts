import { once } from 'node:events';
import { DAEMON_PATH, daemonStatusSchema, NO_DAEMON, type DaemonStatus } from '@crewline/protocol';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as z from 'zod';

interface DaemonControl {
  version: string;
  isOutdatedFor: (request: FastifyRequest) => boolean;
  /** Starts the stop, and calls `answer` at its end. */
  stop: (answer: () => Promise<void>) => void;
}

/** These serve a client of any version, which is how a newer one replaces this daemon. */
export function addDaemonRoutes(app: FastifyInstance, { version, isOutdatedFor, stop }: DaemonControl): void {
  const status: DaemonStatus = { running: true, pid: process.pid, version };
  const response = { 200: daemonStatusSchema };

  app.get(
    DAEMON_PATH,
    { schema: { operationId: 'daemonStatus', summary: 'Describe the daemon', response } },
    async () => status,
  );

  app.delete<{ Querystring: { ifOutdated?: string } }>(
    DAEMON_PATH,
    {
      schema: {
        operationId: 'stopDaemon',
        summary: 'Drain and stop the daemon; answers once it has let go of the home',
        querystring: z.object({
          ifOutdated: z.boolean().optional().describe(`Only if the client offers a newer version`),
        }),
        response,
      },
    },
    (request, reply) => {
      if (request.query.ifOutdated === 'true' && !isOutdatedFor(request)) return void reply.send(status);
      stop(async () => {
        if (reply.raw.destroyed) return;
        const closed = once(reply.raw, 'close');
        void reply.send(NO_DAEMON);
        await closed;
      });
    },
  );
}
