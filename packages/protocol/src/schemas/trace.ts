import * as z from 'zod';
import { deliverySchema, wakeOutlookSchema } from './delivery.ts';
import { messageSummarySchema } from './message.ts';
import { timeSchema } from './text.ts';

export const resolutionSchema = z.object({
  target: z.string(),
  by: z.enum(['alias', 'label', 'group']),
  to: z.array(z.string()).nullable().describe('Null for an old message, whose event does not say'),
});

const stepSchema = z.object({
  at: timeSchema,
  what: z.enum([
    'joined',
    'online',
    'away',
    'left',
    'listening',
    'not_listening',
    'working',
    'idle',
    'needs_permission',
    'stalled',
    'unknown',
    'died',
    'wake_tried',
    'wake_failed',
    'woke',
    'continued',
    'over_budget',
    'paused',
    'resumed',
    'written_to_amq',
    'dead_letter',
    'notified',
    'read',
    'acknowledged',
    'answered',
    'lapsed',
    'withdrawn',
  ]),
  detail: z.string().optional(),
  omittedBefore: z.number().optional().describe('How many steps before this one are left out of a long story'),
});

const unreadCauseSchema = z.enum([
  'waiting',
  'person',
  'in_amq',
  'not_written_to_amq',
  'dead_letter',
  'away',
  'departed',
  'no_hooks',
  'low_priority',
  'others_group_mail',
  'quiet_offer',
  'paused',
  'over_budget',
  'needs_permission',
  'stalled',
  'working',
  'wake_refused',
  'no_waker',
  'wake_due',
  'being_woken',
  'passed_over',
  'not_shown',
]);

const recipientTraceSchema = deliverySchema.extend({
  steps: z.array(stepSchema).describe('What became of the message, and of the recipient while it was unread'),
  unread: wakeOutlookSchema
    .extend({
      cause: unreadCauseSchema,
      listener: z.enum(['wait', 'waker']).nullable().describe('What would notice its mail now'),
      remedy: z.string().describe('What the caller can do'),
    })
    .nullable()
    .describe('Null once it is read'),
});

export const traceSchema = z.object({
  message: messageSummarySchema,
  storedAt: timeSchema,
  imported: z.boolean().describe('It was stored as history, some time after it was written'),
  tracedAt: timeSchema,
  targets: z.array(resolutionSchema),
  recipients: z.array(recipientTraceSchema),
  eventsRead: z.number(),
  pruned: z
    .literal(true)
    .optional()
    .describe("Events after it were pruned, so some of its recipients' steps may be missing"),
  stoppedAt: timeSchema
    .nullable()
    .describe("Where the depth ran out, if it did. The message's own steps are complete even so"),
});

export type Resolution = z.output<typeof resolutionSchema>;
export type TraceStep = z.output<typeof stepSchema>;
export type UnreadCause = z.output<typeof unreadCauseSchema>;
export type RecipientTrace = z.output<typeof recipientTraceSchema>;
