import * as z from 'zod';
import { referenceSchema, textSchema } from './text.ts';

/** The points in a conversation at which a harness runs a hook. */
export const momentSchema = z.enum([
  'start',
  'prompt',
  'tool',
  'permission',
  'turn_end',
  'interrupt',
  'failure',
  'end',
]);

/** `opened` is a new, resumed or forked conversation. After the other two the same one goes on. */
export const startSourceSchema = z.enum(['opened', 'cleared', 'compacted']);

export const placeSchema = z.strictObject({ worktree: textSchema.max(4096), branch: textSchema.max(4096).nullable() });

export const paneSchema = z.strictObject({ socket: referenceSchema, id: z.string().regex(/^%\d+$/) });

/** Why a turn ended without an answer from the model. */
export const failureSchema = z.strictObject({
  reason: z.enum(['usage_limit', 'sign_in', 'error']),
  until: z.number().optional().describe('When the limit ends, in milliseconds since 1970'),
});

/** All that an agent is told of its mail outside `inbox`. Aliases are the only part that a peer chose. */
export const noticeSchema = z.object({
  count: z.number(),
  senders: z.array(z.string()),
  scope: z.enum(['all', 'urgent']),
  upTo: z.number().describe('The position of the latest message that it counts'),
  reason: z.enum(['recovery', 'reminder']).optional().describe('Why it is woken, if not for its mail'),
  tasks: z.array(z.string()).optional().describe('With a reason, the tasks that it holds'),
});

export type Moment = z.output<typeof momentSchema>;
export type StartSource = z.output<typeof startSourceSchema>;
export type Place = z.output<typeof placeSchema>;
export type Pane = z.output<typeof paneSchema>;
export type Notice = z.output<typeof noticeSchema>;
export type Failure = z.output<typeof failureSchema>;
