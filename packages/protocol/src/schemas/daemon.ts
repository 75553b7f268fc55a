import * as z from 'zod';
import type { DaemonStatus } from '../wire/routes.ts';

export const daemonStatusSchema = z.object({
  running: z.boolean(),
  pid: z.number().nullable(),
  version: z.string().nullable(),
  url: z.string().optional().describe('Where it serves TCP, if it does'),
}) satisfies z.ZodType<DaemonStatus>;

export const errorBodySchema = z.object({
  error: z.object({ code: z.string(), message: z.string(), details: z.record(z.string(), z.unknown()) }),
});
