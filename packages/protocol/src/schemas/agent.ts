import * as z from 'zod';
import { LIMITS } from '../wire/limits.ts';
import { paneSchema } from './conversation.ts';
import { failsAs, nameSchema, timeSchema } from './text.ts';

const HANDLE = new RegExp(`^[a-z0-9_][a-z0-9_-]{0,${LIMITS.aliasLength - 1}}$`);
const HANDLE_RULE = `must be 1 to ${LIMITS.aliasLength} lower-case letters, digits, "_" or "-", and not start with "-"`;

export const aliasSchema = z.string().refine((alias) => HANDLE.test(alias), failsAs('invalid_alias', HANDLE_RULE));

export const roleSchema = z
  .string()
  .regex(HANDLE, HANDLE_RULE)
  .refine((role) => role !== 'all', 'cannot be "all", since @all means everyone');

// Each rule below keeps the name usable inside a target.
export const agentLabelSchema = nameSchema.refine(
  (label) => !/^@|,/.test(label),
  'cannot start with "@" or hold a comma',
);

export const projectNameSchema = nameSchema.refine(
  (name) => !/^@|[,:]/.test(name),
  'cannot start with "@" or hold a comma or a colon',
);

export const presenceSchema = z.enum(['online', 'away', 'departed']);

export const activitySchema = z
  .enum(['working', 'idle', 'needs_permission', 'stalled', 'unknown'])
  .describe('`unknown` follows five silent minutes of a turn, on a harness that can end one without a word');

const stallReasonSchema = z.enum(['usage_limit', 'sign_in', 'error', 'no_progress']);

export const stallSchema = z.object({
  reason: stallReasonSchema,
  since: timeSchema,
  until: timeSchema.nullable().describe('When the usage limit ends, if the harness said'),
  retryAt: timeSchema.nullable().describe('When the bus will wake it to try again. Null if it needs a person'),
});

export const agentSchema = z.object({
  alias: z.string(),
  project: z.string().nullable().describe('Null for the operator and other people'),
  label: z.string().nullable(),
  role: z.string().nullable(),
  presence: presenceSchema,
  activity: activitySchema.nullable().describe('Null unless it is online and its hooks report it'),
  activitySince: timeSchema.optional(),
  stall: stallSchema.optional(),
  died: z.literal(true).optional().describe('It is away because its process ended with work in hand'),
  lastWords: z.string().optional().describe('How its last turn ended. Only its own person is given this'),
  paused: z.boolean().describe('Nothing wakes it'),
  unread: z.number(),
  harness: z.string().nullable(),
  person: z.literal(true).optional().describe('It is a teammate, and no agent'),
  owner: z.string().optional().describe('The teammate whose agent it is, and whom it means by user'),
  spawned: z.literal(true).optional().describe('Crewline started it, and `stop` ends it'),
  crew: z.string().optional().describe('The crew that it is a member of'),
  pane: paneSchema.optional().describe('Where it runs in tmux, while it is online'),
  worktree: z.string().nullable(),
  branch: z.string().nullable(),
  joined: timeSchema.nullable(),
  lastActive: timeSchema.nullable(),
});

export type Activity = z.output<typeof activitySchema>;
export type Agent = z.output<typeof agentSchema>;
export type Presence = z.output<typeof presenceSchema>;
export type Stall = z.output<typeof stallSchema>;
export type StallReason = z.output<typeof stallReasonSchema>;
