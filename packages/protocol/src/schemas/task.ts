import * as z from 'zod';
import { TASK_STATUSES } from '../wire/task-statuses.ts';
import { prioritySchema } from './message.ts';
import { taskPlanSchema } from './plan.ts';
import { timeSchema } from './text.ts';

export const taskStatusSchema = z.enum(TASK_STATUSES);

export const commitSchema = z.string().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/, 'must be the whole id of a commit');

const taskGitSchema = z.object({
  branch: z.string().nullable(),
  base: z.string().nullable().describe('The commit at which it was claimed'),
  head: z.string().nullable().describe('The commit at which it was completed'),
  worktree: z.string(),
  since: timeSchema.describe("When work on it began there, by that machine's clock"),
  diffBase: z.string().optional().describe('The last commit of its branch that is not its own work'),
  uncommitted: z.array(z.string()).optional().describe('The first few files that its completion left uncommitted'),
  earlier: z.string().optional().describe('The head of its last completion that was not accepted'),
});

export const landedSchema = z.object({
  branch: z.string(),
  commit: z.string().nullable().describe('Its merge. Null if it had no change'),
  checked: z.boolean().describe("False if the project's check did not run"),
});

/** Why a lander has left a task waiting. */
export const landingObstacleSchema = z.enum([
  'missing_commit',
  'check_fails',
  'checked_out',
  'main_conflict',
  'behind',
  'failed',
]);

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
  review: z.string().optional().describe('Who must approve it: an alias or a pool'),
  land: z.literal(true).optional().describe('It is completed only once it has been merged'),
  reworks: z.number().optional().describe('How often it has been sent back'),
  landed: landedSchema.optional(),
});

export const taskStepSchema = z.object({
  at: timeSchema,
  by: z.string(),
  status: taskStatusSchema,
  note: z.string().nullable(),
  kind: z.enum(['comment', 'edit']).optional().describe('Set if the step left the status as it was'),
});

export const taskSchema = taskSummarySchema.extend({
  body: z.string(),
  waitsOn: z.array(z.string()).describe('Those of `after` that are not completed'),
  history: z.array(taskStepSchema),
  git: taskGitSchema.nullable(),
  inputs: z
    .array(
      z.object({
        id: z.string(),
        by: z.string().nullable(),
        note: z.string().nullable().describe('The start of its result'),
        git: taskGitSchema.nullable(),
        landed: landedSchema.optional(),
      }),
    )
    .describe('One for each task of `after`'),
  plan: taskPlanSchema.optional().describe('The plan that it was imported from'),
  vault: z
    .object({ name: z.string(), identifier: z.string(), note: z.string().nullable().describe('Null if unwritten') })
    .optional()
    .describe('Where it is kept as a note'),
});

export type TaskSummary = z.output<typeof taskSummarySchema>;
export type Task = z.output<typeof taskSchema>;
export type TaskGit = z.output<typeof taskGitSchema>;
export type Landed = z.output<typeof landedSchema>;
export type LandingObstacle = z.output<typeof landingObstacleSchema>;
