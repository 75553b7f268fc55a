import * as z from 'zod';
import { agentSchema } from '../schemas/agent.ts';
import { placeSchema } from '../schemas/conversation.ts';
import { nameSchema, referenceSchema, waitSchema } from '../schemas/text.ts';

export const runnerOperations = {
  runAgent: {
    summary: 'Join an agent whose processes the caller starts, and keep it online until it leaves',
    input: z.strictObject({
      alias: referenceSchema.optional().describe('One that a runner of the caller had before'),
      token: z.string().min(32).max(200).describe('From now on it acts as that agent'),
      harness: nameSchema,
      role: referenceSchema.optional(),
      place: placeSchema,
      pid: z.number().int(),
      task: z
        .strictObject({
          id: referenceSchema,
          as: z.enum(['worker', 'reviewer']),
          mustLand: z.boolean().default(false),
        })
        .optional()
        .describe('The one task that it is for. It is then in no pool'),
    }),
    output: z.object({ agent: agentSchema, isStopping: z.boolean() }),
  },
  stopAgent: {
    summary: 'Stop agents that were started by spawn or run',
    input: z.strictObject({
      target: referenceSchema,
      wait: waitSchema.describe('Seconds to hold the request while one of them has not left'),
    }),
    output: z.object({ agents: z.array(agentSchema) }),
  },
};
