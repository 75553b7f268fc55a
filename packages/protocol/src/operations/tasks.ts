import * as z from 'zod';
import { placeSchema } from '../schemas/conversation.ts';
import { draftFields } from '../schemas/draft.ts';
import { prioritySchema } from '../schemas/message.ts';
import { pageInput, pageSchema } from '../schemas/page.ts';
import { commitSchema, taskSchema, taskStatusSchema, taskSummarySchema } from '../schemas/task.ts';
import { durationSchema, pathSchema, referenceSchema, textSchema, waitSchema } from '../schemas/text.ts';
import { DEFAULT_LEASE, LIMITS } from '../wire/limits.ts';

const id = referenceSchema;
const longText = textSchema.max(LIMITS.taskTextLength);
const prerequisites = z.array(id).max(LIMITS.prerequisites);
const oneTask = z.object({ task: taskSchema, warnings: z.array(z.string()) });

const checkout = z.strictObject({
  worktree: pathSchema,
  branch: placeSchema.shape.branch,
  head: commitSchema.nullable(),
  at: z.iso.datetime({ offset: true }).describe("By the caller's clock"),
});

const work = checkout.extend({
  diffBase: commitSchema.optional(),
  commits: z.number().int().min(0).describe("How many of its commits are this task's own"),
  uncommitted: z.array(pathSchema).max(LIMITS.uncommittedNamed),
  unfinished: z.enum(['merge', 'rebase', 'cherry-pick', 'revert']).optional(),
  diff: textSchema.max(LIMITS.diffLength).optional().describe('For the reviewer'),
});

const FROM_GIT = 'As git shows it. The CLI and the MCP tool fill this in';

const targetFields = {
  target: referenceSchema.describe('As for mail. A group makes a pool, which those who join later can claim from too'),
  project: referenceSchema.optional().describe('The project in which a bare label or group is read'),
  allowEmpty: z.boolean().default(false).describe('Accept a group that nobody else is in yet'),
};

export const taskOperations = {
  createTask: {
    summary: 'Create a task, and tell whoever can take it once it is ready',
    input: z.strictObject({
      ...targetFields,
      title: textSchema.trim().min(1).max(LIMITS.subjectLength),
      body: longText.default(''),
      priority: prioritySchema.default('normal'),
      labels: draftFields.labels,
      after: prerequisites.default([]).describe('Tasks that must be completed first'),
      review: referenceSchema.optional().describe('A target that must approve it before it is completed'),
      land: z.boolean().default(false).describe('Complete it only once a lander has merged its commit'),
      vault: referenceSchema.optional().describe('Keep it as a note in this vault too'),
    }),
    output: oneTask,
  },
  claimTask: {
    summary: "Claim a task, or the caller's next ready one by priority and then age",
    input: z.strictObject({
      id: id.optional(),
      lease: durationSchema
        .default(DEFAULT_LEASE)
        .describe('How long the claim outlasts a holder that is away and silent'),
      wait: waitSchema.describe('Seconds to hold the request while no task, or not this one, is ready'),
      git: checkout.optional().describe(FROM_GIT),
    }),
    output: oneTask,
  },
  updateTask: {
    summary: "Change a task's status",
    input: z.strictObject({
      id,
      status: taskStatusSchema,
      note: longText.optional().describe('Progress, a question, or the result'),
      git: work.optional().describe(FROM_GIT),
      noChange: z.boolean().default(false).describe('It is completed without a commit'),
      skipReview: z.boolean().default(false).describe('For a person'),
      skipLanding: z.boolean().default(false).describe('For a person'),
    }),
    output: oneTask,
  },
  approveTask: {
    summary: 'Approve a task that is in review',
    input: z.strictObject({
      id,
      commit: z
        .string()
        .regex(/^[0-9a-f]{7,64}$/i, 'must be the id of a commit, or its start')
        .optional()
        .describe('Only if this is the commit in review'),
      note: longText.optional(),
    }),
    output: oneTask,
  },
  reworkTask: {
    summary: 'Send a task that is in review or waits to land back to its author',
    input: z.strictObject({ id, note: longText.trim().min(1).describe('What must change') }),
    output: oneTask,
  },
  releaseTask: {
    summary: 'Give a task back',
    input: z.strictObject({ id, note: longText.optional() }),
    output: oneTask,
  },
  reassignTask: {
    summary: 'Open a task for another target',
    input: z.strictObject({ id, ...targetFields, note: longText.optional() }),
    output: oneTask,
  },
  orderTask: {
    summary: 'Change what an open task comes after',
    input: z.strictObject({ id, add: prerequisites.default([]), remove: prerequisites.default([]) }),
    output: oneTask,
  },
  task: {
    summary: 'Show a task with its history',
    input: z.strictObject({
      id,
      wait: waitSchema.describe('Seconds to hold the request while its status is not final'),
    }),
    output: z.object({ task: taskSchema }),
  },
  tasks: {
    summary: 'List tasks, oldest first',
    input: z.strictObject({
      status: z.array(taskStatusSchema).max(LIMITS.largestPage).default([]).describe('Any of these'),
      ids: z.array(id).max(LIMITS.largestPage).optional().describe('Those of these that exist, in place of any filter'),
      ready: z.boolean().default(false),
      mine: z.boolean().default(false).describe('Held by the caller, or open for the caller to take'),
      created: z.boolean().default(false).describe('Created by the caller'),
      newestFirst: z.boolean().default(false),
      label: referenceSchema.optional(),
      project: referenceSchema.optional(),
      ...pageInput,
    }),
    output: pageSchema.extend({ tasks: z.array(taskSummarySchema) }),
  },
};
