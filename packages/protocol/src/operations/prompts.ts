import * as z from 'zod';
import { promptAnswerSchema, promptOutcomeSchema, promptSchema } from '../schemas/prompt.ts';
import { referenceSchema, textSchema, waitSchema } from '../schemas/text.ts';
import { LIMITS } from '../wire/limits.ts';

export const promptOperations = {
  prompts: {
    summary: "List what the caller's own agents are asking in their terminals, oldest first; for a person",
    input: z.strictObject({}),
    output: z.object({ prompts: z.array(promptSchema) }),
  },
  answerPrompt: {
    summary: "Answer a prompt of one of the caller's own agents; for a person, outside any conversation",
    input: z.strictObject({
      id: referenceSchema,
      decision: promptAnswerSchema.shape.decision,
      text: textSchema
        .min(1)
        .max(LIMITS.promptLength)
        .optional()
        .describe('With `text`: the answer to a question. For any other prompt it is a denial, and the reason'),
      ancestors: z.array(referenceSchema).max(100).default([]).describe("The processes above the caller's own"),
      wait: waitSchema.describe('Seconds to hold the request until the prompt has closed'),
    }),
    output: z.object({
      prompt: promptSchema,
      outcome: promptOutcomeSchema.nullable().describe('Null while the answer is only sent'),
    }),
  },
  awaitAnswer: {
    summary: "Wait for the person's answer to one of the caller's prompts",
    input: z.strictObject({ id: referenceSchema, wait: waitSchema }),
    output: z.object({ isOpen: z.boolean(), answer: promptAnswerSchema.nullable() }),
  },
};
