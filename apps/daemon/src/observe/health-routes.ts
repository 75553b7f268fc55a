import type { Bus } from '@crewline/protocol';
import type { FastifyInstance, FastifySchema } from 'fastify';
import * as z from 'zod';

export const HEALTH_PATHS = ['/healthz', '/readyz'];

/** Each check of the database answers for this long, since these routes need no token. */
const READY_FOR_MS = 500;

export function addHealthRoutes(app: FastifyInstance, bus: Bus): void {
  const ok = z.object({ ok: z.boolean() });
  const schema = (operationId: string, summary: string): FastifySchema => ({
    operationId,
    summary,
    security: [],
    response: { 200: ok, 503: ok },
  });
  let check = { at: -Infinity, isReady: Promise.resolve(false) };

  app.get('/healthz', { schema: schema('health', 'Say that the process answers') }, async () => ({ ok: true }));
  app.get(
    '/readyz',
    { schema: schema('readiness', 'Say whether it can reach its database') },
    async (_request, reply) => {
      if (performance.now() - check.at >= READY_FOR_MS)
        check = { at: performance.now(), isReady: bus.journal({}).then(Boolean, () => false) };
      const isReady = await check.isReady;
      return reply.code(isReady ? 200 : 503).send({ ok: isReady });
    },
  );
}
