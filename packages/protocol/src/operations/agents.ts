import * as z from 'zod';
import { agentLabelSchema, agentSchema, aliasSchema, projectNameSchema, roleSchema } from '../schemas/agent.ts';
import { placeSchema } from '../schemas/conversation.ts';
import { pageInput, pageSchema } from '../schemas/page.ts';
import { nameSchema, referenceSchema } from '../schemas/text.ts';
import { LIMITS } from '../wire/limits.ts';

const oneAgent = z.object({ agent: agentSchema });
const joinAlias = aliasSchema.optional().describe("By default the caller's alias, or else a new one");

export const agentOperations = {
  join: {
    summary: 'Join the bus, or come back to it',
    input: z.strictObject({
      alias: joinAlias,
      project: projectNameSchema.optional().describe("By default the project of the caller's folder"),
      label: agentLabelSchema.optional(),
      role: roleSchema.optional(),
      place: placeSchema.optional(),
    }),
    output: oneAgent,
  },
  attach: {
    summary: 'Join, and hold the alias and stay online for as long as the stream is open',
    input: z.strictObject({
      alias: joinAlias,
      place: placeSchema.optional(),
      holder: nameSchema.describe('Names the holding process, the same on each reconnection'),
      pid: z.number().int().positive().optional().describe('Keeps the alias held across a restart of a local daemon'),
    }),
    output: oneAgent,
  },
  agents: {
    summary: "List the agents of every project, the caller's first",
    input: z.strictObject({
      all: z.boolean().default(false).describe('Include the departed'),
      aliases: z.array(referenceSchema).max(LIMITS.largestPage).optional().describe('Only these'),
      project: referenceSchema.optional(),
      ...pageInput,
    }),
    output: pageSchema.extend({ agents: z.array(agentSchema) }),
  },
  whoami: {
    summary: 'Describe the caller',
    input: z.strictObject({}),
    output: oneAgent,
  },
  label: {
    summary: "Set the caller's label or role; null clears it",
    input: z.strictObject({
      target: referenceSchema.optional().describe("Another agent's; for the operator"),
      label: agentLabelSchema.nullable().optional(),
      role: roleSchema.nullable().optional(),
    }),
    output: oneAgent,
  },
  leave: {
    summary: 'Leave the bus; mail is kept',
    input: z.strictObject({}),
    output: oneAgent,
  },
  resolve: {
    summary: 'Say whom a message to this target would reach',
    input: z.strictObject({
      target: referenceSchema,
      project: referenceSchema.optional().describe('The project in which a bare label or group is read'),
    }),
    output: z.object({ aliases: z.array(z.string()) }),
  },
};
