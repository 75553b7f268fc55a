import * as z from 'zod';
import { prioritySchema } from '../schemas/message.ts';
import { planDifferenceSchema, planItemSchema } from '../schemas/plan.ts';
import { taskSchema, taskSummarySchema } from '../schemas/task.ts';
import { pathSchema, referenceSchema, textSchema } from '../schemas/text.ts';
import { LIMITS } from '../wire/limits.ts';

const id = referenceSchema;
const longText = textSchema.max(LIMITS.taskTextLength);
const oneTask = z.object({ task: taskSchema, warnings: z.array(z.string()) });

export const planOperations = {
  importPlan: {
    summary: 'Create the tasks of a plan that have not been created before, all or none',
    input: z.strictObject({
      name: pathSchema.describe('Its name in the project, such as its path in the repository'),
      renamedFrom: pathSchema
        .nullable()
        .optional()
        .describe('The answer to `similar_plan`: the name that this plan had, or null if it is another plan'),
      context: longText.default('').describe('Shown with each of its tasks'),
      items: z.array(planItemSchema).min(1).max(LIMITS.planItems),
      target: referenceSchema.default('@all').describe('For the items that name none. A group may be empty'),
      project: referenceSchema.optional().describe("By default the caller's"),
      review: referenceSchema.optional().describe('As for one task, for each new one'),
      land: z.boolean().default(false).describe('As for one task, for each new one'),
      dryRun: z.boolean().default(false).describe('Store nothing. New tasks have the ids that they would get now'),
    }),
    output: z.object({
      tasks: z
        .array(taskSummarySchema.extend({ line: z.number(), new: z.boolean() }))
        .describe("The plan's tasks, old and new, in the order of its items"),
      checked: z.number().describe('How many items are done and have no task'),
      pruned: z.array(z.string()).describe('Its tasks that were finished, and have been pruned'),
      differences: z.array(planDifferenceSchema).describe('Between old tasks and their items. None is applied'),
      dryRun: z.boolean(),
      warnings: z.array(z.string()),
    }),
  },
  editTask: {
    summary: "Change an unfinished task's title, body or priority, and tell its holder",
    input: z.strictObject({
      id,
      title: textSchema.trim().min(1).max(LIMITS.subjectLength).optional(),
      body: longText.optional(),
      priority: prioritySchema.optional(),
    }),
    output: oneTask,
  },
  commentOnTask: {
    summary: "Add a comment to a task's history, and mail it to the task's creator and holder",
    input: z.strictObject({ id, text: longText }),
    output: oneTask,
  },
};
