import * as z from 'zod';
import { aliasSchema, projectNameSchema } from '../schemas/agent.ts';
import { durationSchema, referenceSchema } from '../schemas/text.ts';
import { tokenKindSchema, tokenSchema } from '../schemas/token.ts';
import { LIMITS } from '../wire/limits.ts';

const wakers = z.object({ people: z.array(z.string()).describe('Aliases, or @all') });

export const accessOperations = {
  createToken: {
    summary: 'Issue a token. Its secret is in this answer alone',
    input: z.strictObject({
      kind: tokenKindSchema,
      name: aliasSchema.optional().describe('For every kind but operator'),
      projects: z.array(projectNameSchema).max(LIMITS.pageSize).default([]),
      expires: durationSchema.optional(),
    }),
    output: tokenSchema.extend({ token: z.string() }),
  },
  tokens: {
    summary: 'List the tokens that have been issued and not revoked, oldest first',
    input: z.strictObject({}),
    output: z.object({ tokens: z.array(tokenSchema) }),
  },
  revokeToken: {
    summary: 'Revoke a token, and end the waits and streams that it has open',
    input: z.strictObject({ id: referenceSchema }),
    output: tokenSchema,
  },
  ownToken: {
    summary: "Describe the caller's token, and the projects that it is for",
    input: z.strictObject({}),
    output: tokenSchema.extend({
      folders: z
        .array(z.object({ name: z.string(), key: z.string().nullable() }))
        .describe('Each of its projects, with the key of its repository once one has claimed the name'),
    }),
  },
  wakers: {
    summary: "Say whose group mail wakes the calling person's agents",
    input: z.strictObject({}),
    output: wakers,
  },
  setWakers: {
    summary: "Set whose group mail wakes the calling person's agents",
    input: z.strictObject({ people: z.array(referenceSchema).max(LIMITS.largestPage) }),
    output: wakers,
  },
};
