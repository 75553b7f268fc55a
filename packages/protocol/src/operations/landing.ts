import * as z from 'zod';
import { commitSchema, landedSchema, landingObstacleSchema, taskSchema, taskStatusSchema } from '../schemas/task.ts';
import { nameSchema, pathSchema, referenceSchema, textSchema } from '../schemas/text.ts';
import { LIMITS } from '../wire/limits.ts';

const text = textSchema.max(LIMITS.taskTextLength);

const move = z.strictObject({ commit: commitSchema, machine: nameSchema });

const waiting = z.object({
  id: z.string(),
  title: z.string(),
  submission: z.number().describe('Counts its completions, so that a report is about exactly one'),
  head: z.string().nullable().describe('Null if it has no change'),
  isApprovedByPerson: z.boolean(),
  move: move.optional().describe('A lander has said that it is about to move its branch to this commit'),
});

export const landingOperations = {
  serveLanding: {
    summary: "Stand as the lander of the caller's project, and hear whenever its queue changes",
    input: z.strictObject({ pid: z.number().int().optional() }),
    output: z.object({ waiting: z.number() }),
  },
  landingQueue: {
    summary: "List the tasks that wait to land in the caller's project",
    input: z.strictObject({}),
    output: z.object({
      tasks: z.array(waiting).describe('The longest waiting first'),
      unaccepted: z
        .array(z.object({ id: z.string(), status: taskStatusSchema, head: z.string() }))
        .describe('The commits that must not land as part of another task'),
    }),
  },
  reportLanding: {
    summary: 'Say how the landing of a task has gone. It is refused if the task has moved on',
    input: z.strictObject({
      id: referenceSchema,
      submission: z.number(),
      outcome: z.discriminatedUnion('kind', [
        move.extend({ kind: z.literal('moving') }),
        landedSchema.extend({ kind: z.literal('landed'), branch: pathSchema, commit: commitSchema.nullable() }),
        z.strictObject({ kind: z.literal('returned'), note: text }),
        z.strictObject({ kind: z.literal('needs_approval'), paths: z.array(pathSchema).max(LIMITS.pageSize) }),
        z.strictObject({ kind: z.literal('waiting'), obstacle: landingObstacleSchema, detail: text }),
      ]),
    }),
    output: z.object({ task: taskSchema, warnings: z.array(z.string()) }),
  },
};
