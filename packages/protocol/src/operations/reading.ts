import * as z from 'zod';
import { kindSchema, messageSchema, messageSummarySchema, prioritySchema } from '../schemas/message.ts';
import { limitSchema, pageInput, pageSchema } from '../schemas/page.ts';
import { durationSchema, referenceSchema, textSchema, waitSchema } from '../schemas/text.ts';
import { traceSchema } from '../schemas/trace.ts';
import { LIMITS } from '../wire/limits.ts';

const filterFields = {
  from: referenceSchema.optional().describe("The sender's alias or label"),
  kind: kindSchema.optional(),
  priority: prioritySchema.optional(),
  label: referenceSchema.optional(),
  thread: referenceSchema.optional().describe("A thread's name, or the id of a message in it"),
  since: durationSchema.optional().describe('A duration such as 2h: only mail that recent'),
};

const idsSchema = z.array(referenceSchema).max(LIMITS.largestPage);
const unread = z.number().describe('All unread mail in the inbox, whatever the filters');

export const readingOperations = {
  inbox: {
    summary: 'List an inbox; marks nothing',
    input: z.strictObject({
      target: referenceSchema.optional().describe("Whose inbox; by default the caller's"),
      status: z.enum(['unread', 'read', 'all']).default('unread'),
      order: z
        .enum(['oldest', 'newest', 'priority'])
        .optional()
        .describe('By default unread mail is listed oldest first, and any other newest first'),
      ...filterFields,
      ...pageInput,
      wait: waitSchema.describe('Seconds to hold the request while nothing matches'),
    }),
    output: pageSchema.extend({ alias: z.string(), unread, messages: z.array(messageSummarySchema) }),
  },
  messages: {
    summary: "Fetch whole messages by id, or else the caller's oldest unread ones; marks nothing",
    input: z.strictObject({ ids: idsSchema.default([]), limit: limitSchema(1) }),
    output: z.object({ unread, messages: z.array(messageSchema) }),
  },
  messageFile: {
    summary: 'Give a message as the file that AMQ reads; marks nothing',
    input: z.strictObject({ id: referenceSchema }),
    output: z.object({ file: z.string() }),
  },
  markRead: {
    summary: 'Record that the caller was shown these messages',
    input: z.strictObject({ ids: idsSchema }),
    output: z.object({ unread }),
  },
  trace: {
    summary: 'Tell what became of a message, and why any recipient has yet to read it; marks nothing',
    input: z.strictObject({
      id: referenceSchema,
      to: referenceSchema.optional().describe('Only the recipient with this alias'),
      depth: z
        .number()
        .int()
        .min(1)
        .max(LIMITS.deepestTrace)
        .default(LIMITS.traceDepth)
        .describe('The most events to read after the message'),
    }),
    output: traceSchema,
  },
  threads: {
    summary: 'Give the latest message of each thread among the last 1,000 messages, newest first',
    input: z.strictObject({ limit: pageInput.limit }),
    output: z.object({ latest: z.array(messageSummarySchema) }),
  },
  thread: {
    summary: 'List a thread, oldest first; marks nothing',
    input: z.strictObject({
      latest: z.boolean().default(false).describe('Its last page instead. `more` is then about earlier messages'),
      id: referenceSchema.describe("A thread's name, or the id of a message in it"),
      ...pageInput,
    }),
    output: pageSchema.extend({ thread: z.string(), messages: z.array(messageSchema) }),
  },
  search: {
    summary: 'Find messages that hold all of these words, best first; marks nothing',
    input: z.strictObject({
      query: textSchema.trim().min(1).max(LIMITS.queryLength),
      to: referenceSchema.optional().describe("A recipient's alias or label"),
      project: referenceSchema.optional(),
      ...filterFields,
      ...pageInput,
    }),
    output: pageSchema.extend({ messages: z.array(messageSummarySchema) }),
  },
};
