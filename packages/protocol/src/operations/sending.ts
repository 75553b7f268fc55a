import * as z from 'zod';
import { fileSchema } from '../schemas/amq.ts';
import { deliverySchema, wakeOutlookSchema } from '../schemas/delivery.ts';
import { draftFields } from '../schemas/draft.ts';
import { messageSummarySchema } from '../schemas/message.ts';
import { nameSchema, referenceSchema, waitSchema } from '../schemas/text.ts';
import { LIMITS } from '../wire/limits.ts';

const withDeliveries = z.object({ message: messageSummarySchema, deliveries: z.array(deliverySchema) });

const sent = withDeliveries.extend({
  deliveries: z.array(deliverySchema.extend(wakeOutlookSchema.shape)),
  duplicate: z.boolean().describe('The key was used before, and this is the message that was sent then'),
  warnings: z.array(z.string()),
});

const targetsSchema = z.array(referenceSchema).min(1).max(LIMITS.recipients);

export const sendingOperations = {
  send: {
    summary: 'Send a message to aliases, labels and groups, all or none',
    input: z.strictObject({
      to: targetsSchema,
      ...draftFields,
      thread: nameSchema.optional().describe("A thread's name, or the id of a message in it"),
      refs: z.array(nameSchema).max(LIMITS.refs).optional().describe('Ids of related messages'),
      project: referenceSchema.optional().describe('The project in which bare labels and groups are read'),
    }),
    output: sent,
  },
  sendFile: {
    summary: "Send a message's file as it stands, if it is from the caller",
    input: z.strictObject({ file: fileSchema }),
    output: sent,
  },
  reply: {
    summary: 'Answer a message in its thread',
    input: z.strictObject({
      id: referenceSchema,
      ...draftFields,
      all: z.boolean().default(false).describe('Also to its other recipients'),
    }),
    output: sent,
  },
  ack: {
    summary: 'Acknowledge a message',
    input: z.strictObject({ id: referenceSchema }),
    output: withDeliveries,
  },
  receipts: {
    summary: 'Show how far a message got with each recipient',
    input: z.strictObject({
      id: referenceSchema,
      until: z.enum(['read', 'ack', 'reply']).default('read').describe('The step that `pending` and `wait` are about'),
      wait: waitSchema.describe('Seconds to hold the request while a recipient is pending and has not lapsed'),
    }),
    output: withDeliveries.extend({ pending: z.array(z.string()).describe('Who has not taken that step') }),
  },
};
