import * as z from 'zod';
import { LIMITS } from '../wire/limits.ts';
import { referenceSchema, textSchema, timeSchema } from './text.ts';

export const promptKindSchema = z.enum(['command', 'edit', 'tool', 'question', 'plan', 'other']);

/** A dialog in a harness's terminal, as the agent's machine reports it. */
export const askedSchema = z.strictObject({
  kind: promptKindSchema,
  text: textSchema.max(LIMITS.promptLength),
  isCut: z.boolean().default(false),
  call: referenceSchema.optional().describe('Names the tool call, as the report after that tool will'),
  canBeAnswered: z.boolean().default(false).describe('A process waits to hand an answer to the harness'),
});

export const decisionSchema = z.enum(['allow', 'deny', 'text']);

export const promptAnswerSchema = z.object({ decision: decisionSchema, text: z.string().optional() });

export const promptOutcomeSchema = z
  .enum(['ran', 'closed', 'abandoned'])
  .describe('Its tool ran, its dialog closed and the turn went on, or its turn ended');

export const promptSchema = z.object({
  id: z.string(),
  agent: z.string(),
  kind: promptKindSchema,
  text: z.string().describe('The command, the question with its options, or the plan'),
  isCut: z.boolean().describe('The text is only the start of what is asked'),
  since: timeSchema,
  canBeAnswered: z.boolean().describe('Whether `answer` reaches it'),
  sent: decisionSchema.nullable().describe('An answer that the harness has not been seen to take yet'),
});

export type Asked = z.output<typeof askedSchema>;
export type Prompt = z.output<typeof promptSchema>;
export type PromptAnswer = z.output<typeof promptAnswerSchema>;
export type PromptOutcome = z.output<typeof promptOutcomeSchema>;
