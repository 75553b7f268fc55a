import { KINDS, PRIORITIES } from '@crewline/format';
import * as z from 'zod';
import { LIMITS } from '../wire/limits.ts';
import { deliveryStateSchema } from './delivery.ts';
import { timeSchema } from './text.ts';

export const kindSchema = z.enum(KINDS);
export const prioritySchema = z.enum(PRIORITIES);

export const messageSummarySchema = z.object({
  id: z.string(),
  shortId: z.string().describe('Stands for the id in any call'),
  thread: z.string(),
  from: z.string(),
  to: z.array(z.string()),
  subject: z.string(),
  created: timeSchema,
  priority: prioritySchema,
  kind: kindSchema.nullable(),
  labels: z.array(z.string()),
  refs: z.array(z.string()),
  context: z.record(z.string(), z.unknown()).nullable(),
  ackRequired: z.boolean(),
  expires: timeSchema.nullable(),
  delivery: z
    .object({ state: deliveryStateSchema, unread: z.boolean(), lapsed: z.boolean() })
    .nullable()
    .describe("The delivery to the inbox's owner, or else to the caller"),
  bytes: z.number().describe('The size of the body'),
  preview: z.string().describe('One line from the body'),
  body: z.string().optional().describe(`Left out of a list when over ${LIMITS.listedBodyBytes} bytes`),
});

export const messageSchema = messageSummarySchema.extend({ body: z.string() });

export type MessageSummary = z.output<typeof messageSummarySchema>;
export type Message = z.output<typeof messageSchema>;
