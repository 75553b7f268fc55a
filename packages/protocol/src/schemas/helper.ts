import * as z from 'zod';
import { LIMITS } from '../wire/limits.ts';
import { aliasSchema } from './agent.ts';
import { textSchema } from './text.ts';

const task = z.string().regex(/^t[1-9]\d{0,14}$/, 'must be the id of a task, such as t4');

/** All that a page can ask of the person's machine. No field can hold a path or a command line. */
export const helperRequestSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('diff'), task }),
  z.strictObject({ kind: z.literal('handoff'), task, to: aliasSchema }),
  z.strictObject({ kind: z.literal('spawn'), task, harness: z.string().regex(/^[a-z]{1,40}$/) }),
]);

export const helperAnswerSchema = z.object({
  text: textSchema.max(LIMITS.helperAnswerLength).describe('The diff, or a sentence that says how it went'),
  isCut: z.boolean(),
  hasFailed: z.boolean(),
});

export type HelperRequest = z.output<typeof helperRequestSchema>;
export type HelperAnswer = z.output<typeof helperAnswerSchema>;
