import * as z from 'zod';
import { presenceSchema } from './agent.ts';
import { timeSchema } from './text.ts';

export const deliveryStateSchema = z
  .enum(['stored', 'notified', 'withdrawn', 'read', 'acknowledged', 'answered'])
  .describe('The furthest step that the recipient took, or withdrawn if it stopped being true while unread');

export const deliverySchema = z.object({
  alias: z.string(),
  presence: presenceSchema,
  state: deliveryStateSchema,
  notifiedAt: timeSchema.nullable(),
  readAt: timeSchema.nullable(),
  acknowledgedAt: timeSchema.nullable(),
  answeredAt: timeSchema.nullable(),
  answer: z.string().nullable().describe("The id of the recipient's first reply"),
  lapsedAt: timeSchema.nullable(),
  withdrawnAt: timeSchema.optional(),
});

export const wakeOutlookSchema = z.object({
  wake: z.enum(['will_be_woken', 'busy', 'cannot_be_woken']),
  wakeReason: z.string().describe("Why, in words that follow the recipient's name"),
});

export type WakeOutlook = z.output<typeof wakeOutlookSchema>;
export type Delivery = z.output<typeof deliverySchema>;
export type DeliveryState = z.output<typeof deliveryStateSchema>;
