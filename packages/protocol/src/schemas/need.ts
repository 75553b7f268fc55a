import * as z from 'zod';
import { stallSchema } from './agent.ts';
import { messageSummarySchema } from './message.ts';
import { promptSchema } from './prompt.ts';
import { landingObstacleSchema, taskSummarySchema } from './task.ts';
import { timeSchema } from './text.ts';

const common = z.object({
  key: z.string().describe('Stays the same for as long as it is the same need'),
  agent: z.string().describe('Whom it is about, or from'),
  since: timeSchema,
});

const tasks = z.array(z.string()).describe('The ids of the tasks that wait for that agent');

export const stalledSchema = common.extend({ kind: z.literal('stalled'), stall: stallSchema, tasks });

/** Something that waits for an act of the person. */
export const needSchema = z.discriminatedUnion('kind', [
  common.extend({ kind: z.literal('prompt'), prompt: promptSchema }),
  stalledSchema,
  common.extend({ kind: z.literal('died'), ending: z.string(), tasks }),
  common.extend({ kind: z.literal('over_budget') }),
  common.extend({ kind: z.literal('task'), task: taskSummarySchema }),
  common.extend({
    kind: z.literal('review'),
    reason: z.enum(['asked', 'rights', 'no_reviewer', 'overdue', 'reworks']),
    task: taskSummarySchema,
  }),
  common.extend({
    kind: z.literal('landing'),
    reason: z.enum(['no_lander', ...landingObstacleSchema.exclude(['behind']).options]),
    tasks: z.array(z.string()),
    detail: z.string().describe("The lander's words, which may hold the output of a check"),
  }),
  common.extend({ kind: z.literal('mail'), message: messageSummarySchema }),
  common.extend({ kind: z.literal('unread') }),
  common.extend({ kind: z.literal('lapsed'), message: messageSummarySchema }),
]);

export type Need = z.output<typeof needSchema>;
