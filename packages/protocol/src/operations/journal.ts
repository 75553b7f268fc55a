import * as z from 'zod';
import { journalEntrySchema } from '../schemas/event.ts';

export const journalOperations = {
  journal: {
    summary: 'Give the position of the latest event',
    input: z.strictObject({}),
    output: z.object({
      position: z.number(),
      prunedUpTo: z.number().optional().describe('After a prune, the earliest position that a follower can go on from'),
    }),
  },
  events: {
    summary: 'Follow the journal',
    input: z.strictObject({
      after: z
        .number()
        .int()
        .min(0)
        .optional()
        .describe('The position to go on from, as is Last-Event-ID; by default the latest'),
    }),
    output: journalEntrySchema,
  },
};
