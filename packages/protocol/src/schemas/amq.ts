import * as z from 'zod';
import { LIMITS } from '../wire/limits.ts';
import { pathSchema, textSchema, timeSchema } from './text.ts';

export const handleSchema = z.string().regex(/^[a-z0-9_][a-z0-9_-]{0,254}$/, "must be one of AMQ's handles");
export const fileSchema = textSchema.max(LIMITS.messageBytes).describe("A message's file");

export const seenHandleSchema = z.strictObject({
  handle: handleSchema,
  joined: timeSchema.optional().describe('If its mailbox says that it is a bus agent: when that agent joined'),
});

export const pairSchema = z.strictObject({ handle: handleSchema, alias: z.string() });

/** One copy of a message in a root. */
export const copySchema = z.strictObject({
  session: z
    .string()
    .regex(/^[a-z0-9_-]+$/)
    .nullable(),
  handle: handleSchema,
  box: z.enum(['inbox', 'sent']),
  readAt: timeSchema.nullable(),
  hasReceipt: z.boolean().optional(),
});

export const linkSchema = z.object({
  root: pathSchema,
  project: z.string(),
  handles: z.array(pairSchema).describe("AMQ's agents"),
  mailboxes: z.array(pairSchema.extend({ joined: timeSchema.nullable() })).describe("The bus's agents"),
  backlog: z.number().describe('Messages and receipts that have yet to be written to the root'),
  problems: z.array(z.string()),
});

export const crossingSchema = z.object({
  number: z.number(),
  kind: z.enum(['message', 'receipt']),
  id: z.string(),
  thread: z.string(),
  from: z.string(),
  to: z.string().describe('The recipient, by handle'),
  at: timeSchema,
  file: z.string().optional(),
});

export type AmqLink = z.output<typeof linkSchema>;
export type AmqCopy = z.output<typeof copySchema>;
export type SeenHandle = z.output<typeof seenHandleSchema>;
export type Crossing = z.output<typeof crossingSchema>;
