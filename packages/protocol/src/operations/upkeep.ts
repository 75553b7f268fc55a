import * as z from 'zod';
import { durationSchema, timeSchema } from '../schemas/text.ts';

export const upkeepOperations = {
  prune: {
    summary:
      'Drop old mail, finished tasks and events, but nothing that is open, or unread by an agent that has not left. For the operator only',
    input: z.strictObject({
      olderThan: durationSchema.describe('Such as 90d, counted from when a thing last changed'),
      dryRun: z.boolean().default(false),
    }),
    output: z.object({
      before: timeSchema,
      dryRun: z.boolean(),
      pruned: z
        .object({
          messages: z.number(),
          tasks: z.number(),
          vaultCommands: z.number(),
          events: z.number(),
          keys: z.number().describe('Idempotency keys'),
        })
        .describe('In a dry run, what would be'),
      kept: z
        .object({ messages: z.number(), tasks: z.number() })
        .describe('What is old enough and stays, since it is unfinished or still needed'),
    }),
  },
};
