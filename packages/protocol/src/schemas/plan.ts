import * as z from 'zod';
import { LIMITS } from '../wire/limits.ts';
import { nameSchema, referenceSchema, textSchema } from './text.ts';

const oneLine = textSchema.trim().min(1).max(LIMITS.subjectLength);

export const planItemSchema = z.strictObject({
  line: z.number().int().min(1).describe('Where it starts in the file, for errors'),
  title: oneLine,
  key: oneLine.optional().describe('What a later import knows it by. By default its title'),
  id: nameSchema.optional().describe('Its id in the file, such as T014'),
  section: oneLine.optional().describe('The headings above it'),
  body: textSchema.max(LIMITS.taskTextLength).default(''),
  done: z.boolean().default(false).describe('It gets no task, and nothing waits for it'),
  after: z
    .array(z.number().int().min(0))
    .max(LIMITS.prerequisites)
    .default([])
    .describe('The items that must be completed first, by their index from 0'),
  target: referenceSchema.optional(),
  priority: referenceSchema.optional().describe('A priority, or a common word for one, such as high'),
});

export const planDifferenceSchema = z.object({
  id: z.string(),
  line: z.number().nullable().describe('Null if its item is no longer in the plan'),
  fields: z
    .array(z.enum(['title', 'body', 'priority', 'target', 'after', 'done', 'removed']))
    .describe('`done`: its item is checked, but it is unfinished. `removed`: it is unfinished, and its item is gone'),
});

export const taskPlanSchema = z.object({
  name: z.string(),
  section: z.string().optional().describe('The headings above its item'),
  context: z.string().describe("The plan's text outside its items"),
  author: z.string().describe('Who imported that text'),
});
