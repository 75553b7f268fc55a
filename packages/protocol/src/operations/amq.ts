import * as z from 'zod';
import { projectNameSchema } from '../schemas/agent.ts';
import {
  copySchema,
  crossingSchema,
  fileSchema,
  handleSchema,
  linkSchema,
  pairSchema,
  seenHandleSchema,
} from '../schemas/amq.ts';
import { pageInput, pageSchema } from '../schemas/page.ts';
import { pathSchema, referenceSchema, textSchema, timeSchema, waitSchema } from '../schemas/text.ts';
import { LIMITS } from '../wire/limits.ts';

const root = pathSchema.describe("Its real path on the daemon's machine");
const dryRun = z.boolean().default(false);
const pairs = z.array(pairSchema).max(LIMITS.amqHandles);
const handles = z.array(seenHandleSchema).max(LIMITS.amqHandles);
const naming = {
  map: pairs.default([]).describe('Aliases for handles. One that exists is then taken to be that handle'),
  project: projectNameSchema.optional().describe("For the new agents; by default the caller's"),
};
const oneLink = z.object({ link: linkSchema, warnings: z.array(z.string()) });
const verdict = z.object({ result: z.enum(['stored', 'duplicate', 'refused']), reason: z.string().optional() });

export const amqOperations = {
  admitHandles: {
    summary: "Give each of a root's handles an agent, all or none, before its mail is imported",
    input: z.strictObject({
      origins: z
        .array(pathSchema)
        .min(1)
        .max(2)
        .describe('What tells this root from others: its path, and when it was made'),
      handles,
      ...naming,
      dryRun,
    }),
    output: z.object({ aliases: z.array(pairSchema) }),
  },
  importMail: {
    summary: 'Store old mail, in this order, without waking anybody',
    input: z.strictObject({
      aliases: pairs,
      messages: z
        .array(z.strictObject({ file: fileSchema, copies: z.array(copySchema).max(2 * LIMITS.recipients) }))
        .max(LIMITS.largestPage),
      dryRun,
    }),
    output: z.object({ verdicts: z.array(verdict) }),
  },
  exportMail: {
    summary: 'List every message as a file, oldest first, with where its copies belong in a root',
    input: z.strictObject(pageInput),
    output: pageSchema.extend({
      messages: z.array(
        z.object({
          id: z.string(),
          thread: z.string(),
          from: z.string(),
          file: z.string(),
          copies: z.array(copySchema),
        }),
      ),
    }),
  },

  linkRoot: {
    summary: "Have the daemon carry mail between the bus and a root on the daemon's machine",
    input: z.strictObject({ root: pathSchema, ...naming }),
    output: oneLink,
  },
  links: {
    summary: 'List the linked roots',
    input: z.strictObject({}),
    output: z.object({ links: z.array(linkSchema) }),
  },
  unlinkRoot: {
    summary: 'Stop carrying mail. The root stays as it is, and its handles leave the bus',
    input: z.strictObject({ root }),
    output: oneLink,
  },
  linkWork: {
    summary: 'Give what has yet to be written to a root',
    input: z.strictObject({
      root,
      after: z.number().default(0).describe('A crossing'),
      wait: waitSchema.describe('Seconds to hold the request while there is no crossing and no newcomer'),
    }),
    output: z.object({ crossings: z.array(crossingSchema), hasNewcomers: z.boolean() }),
  },
  reportLink: {
    summary: 'Say what has happened in a root, and give every agent that lacks one a mailbox',
    input: z.strictObject({
      root,
      handles: handles.default([]).describe('New ones'),
      written: z.array(z.number()).default([]).describe('Crossings'),
      receipts: z
        .array(
          z.strictObject({
            id: referenceSchema,
            handle: handleSchema,
            stage: z.enum(['drained', 'dlq']),
            at: timeSchema,
          }),
        )
        .default([]),
      deadLetters: z.array(textSchema).default([]).describe('Each a file, and why'),
      problems: z.array(textSchema).optional(),
    }),
    output: oneLink,
  },
  crossIn: {
    summary: "Store a file from a bus agent's mailbox in a root",
    input: z.strictObject({ root, mailbox: handleSchema, file: fileSchema }),
    output: verdict,
  },
};
