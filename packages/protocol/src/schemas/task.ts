import * as z from 'zod';
import { TASK_STATUSES } from '../wire/task-statuses.ts';
import { prioritySchema } from './message.ts';
import { timeSchema } from './text.ts';

export const taskStatusSchema = z.enum(TASK_STATUSES);

export const taskSummarySchema = z.object({
  id: z.string(),
  title: z.string(),
  status: taskStatusSchema,
  ready: z.boolean().describe('It is open, and all that it comes after are completed'),
  holder: z.string().nullable().describe('Who holds it, or who finished it'),
  creator: z.string(),
  author: z.string().optional().describe('Who last changed its text in its note, if that is not its creator'),
  target: z.string().describe('An alias, or a pool such as shop:@all'),
  projects: z.array(z.string()).describe("Its creator's and its target's"),
  priority: prioritySchema,
  labels: z.array(z.string()),
  after: z.array(z.string()),
  thread: z.string(),
  created: timeSchema,
  updated: timeSchema,
  leaseExpires: timeSchema
    .nullable()
    .describe('The soonest that the claim can lapse; it never does while its holder is online'),
});

export const taskStepSchema = z.object({
  at: timeSchema,
  by: z.string(),
  status: taskStatusSchema,
  note: z.string().nullable(),
});

export const taskSchema = taskSummarySchema.extend({
  body: z.string(),
  waitsOn: z.array(z.string()).describe('Those of `after` that are not completed'),
  history: z.array(taskStepSchema),
  vault: z
    .object({ name: z.string(), identifier: z.string(), note: z.string().nullable().describe('Null if unwritten') })
    .optional()
    .describe('Where it is kept as a note'),
});

export type TaskSummary = z.output<typeof taskSummarySchema>;
export type Task = z.output<typeof taskSchema>;
