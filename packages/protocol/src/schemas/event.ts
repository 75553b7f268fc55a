import * as z from 'zod';
import { activitySchema, presenceSchema, stallSchema } from './agent.ts';
import { prioritySchema } from './message.ts';
import { decisionSchema, promptKindSchema, promptOutcomeSchema } from './prompt.ts';
import { taskStatusSchema } from './task.ts';
import { timeSchema } from './text.ts';
import { tokenKindSchema } from './token.ts';
import { resolutionSchema } from './trace.ts';
import { commandStandingSchema, vaultStateSchema } from './vault.ts';

const agentEventSchema = z.object({
  type: z.enum([
    'agent.joined',
    'agent.left',
    'agent.updated',
    'agent.presence',
    'agent.activity',
    'agent.branch',
    'agent.listening',
    'agent.wake_tried',
    'agent.wake_failed',
    'agent.continued',
    'agent.over_budget',
    'agent.paused',
    'agent.resumed',
    'agent.died',
  ]),
  alias: z.string(),
  project: z.string().nullable(),
  label: z.string().nullable(),
  role: z.string().nullable(),
  presence: presenceSchema,
  activity: activitySchema.optional(),
  stall: stallSchema.optional(),
  detail: z
    .string()
    .optional()
    .describe(
      'Why it left, which branch it is on, what listens for its mail, how a wake went, or which budget it used',
    ),
});

const aboutMessage = {
  id: z.string(),
  shortId: z.string(),
  from: z.string(),
  projects: z.array(z.string()).describe('The projects whose agents may see the message'),
};

const messageEventSchema = z.object({
  type: z.enum(['message.sent', 'message.imported']),
  ...aboutMessage,
  thread: z.string(),
  to: z.array(z.string()),
  targets: z.array(z.string()).optional().describe('What the sender typed, where that differs from `to`'),
  resolved: z.array(resolutionSchema).optional().describe('Whom each of `targets` meant'),
  quietFor: z.array(z.string()).optional().describe("Whom it does not wake, as another person's group mail"),
  subject: z.string(),
  priority: prioritySchema,
  expires: timeSchema.optional(),
});

const deliveryEventSchema = z.object({
  type: z.enum([
    'delivery.notified',
    'delivery.read',
    'delivery.acknowledged',
    'delivery.answered',
    'delivery.lapsed',
    'delivery.withdrawn',
  ]),
  ...aboutMessage,
  alias: z.string(),
});

const projects = z.array(z.string()).describe('The projects whose agents may see it');

const taskEventSchema = z.object({
  type: z.enum([
    'task.created',
    'task.updated',
    'task.ready',
    'task.reordered',
    'task.reworded',
    'task.commented',
    'task.delayed',
  ]),
  task: z.string(),
  title: z.string(),
  status: taskStatusSchema,
  ready: z.boolean(),
  holder: z.string().nullable(),
  creator: z.string(),
  target: z.string(),
  by: z.string(),
  vault: z.string().optional(),
  projects,
});

const vaultEventSchema = z.object({
  type: z.enum(['vault.added', 'vault.removed', 'vault.state']),
  vault: z.string(),
  state: vaultStateSchema,
});

const crewEventSchema = z.object({
  type: z.enum([
    'crew.starting',
    'crew.running',
    'crew.member_exited',
    'crew.member_died',
    'crew.stopping',
    'crew.stopped',
  ]),
  crew: z.string(),
  member: z.string().optional(),
  detail: z.string().optional().describe('How it ended'),
});

const linkEventSchema = z.object({ type: z.enum(['amq.linked', 'amq.unlinked']), root: z.string() });

const tokenEventSchema = z.object({
  type: z.enum(['token.created', 'token.revoked']),
  tokenId: z.string(),
  kind: tokenKindSchema,
  name: z.string(),
});

const commandEventSchema = commandStandingSchema.pick({ operation: true, taskIdentifier: true, by: true }).extend({
  type: z.enum(['vault.command', 'vault.outcome']),
  command: z.string(),
  outcome: commandStandingSchema.shape.outcomes.element.optional(),
  projects,
});

const reservationEventSchema = z.object({
  type: z.enum(['reservation.granted', 'reservation.released', 'reservation.lapsed', 'reservation.broken']),
  holder: z.string(),
  pattern: z.string(),
  shared: z.boolean(),
  projects,
});

const changesEventSchema = z.object({ type: z.literal('changes.reported'), projects });

const valueEventSchema = z.object({
  type: z.enum(['value.set', 'value.deleted']),
  key: z.string(),
  author: z.string(),
  revision: z.number(),
  projects,
});

const promptEventSchema = z.object({
  type: z.enum(['prompt.asked', 'prompt.updated', 'prompt.answered', 'prompt.closed']),
  prompt: z.string(),
  alias: z.string(),
  person: z.string().describe("The agent's own, who alone may answer it"),
  kind: promptKindSchema,
  decision: decisionSchema.optional(),
  outcome: promptOutcomeSchema.optional(),
});

const deviceEventSchema = z.object({
  type: z.enum(['device.signed_in', 'device.revoked']),
  device: z.string(),
  person: z.string(),
});

const helperEventSchema = z.object({
  type: z.enum(['helper.asked', 'helper.answered']),
  kind: z.enum(['diff', 'handoff', 'spawn']),
  task: z.string(),
  person: z.string(),
});

const stamp = { position: z.number().describe('Its place in the journal'), at: timeSchema };

export const journalEntrySchema = z.discriminatedUnion('type', [
  agentEventSchema.extend(stamp),
  messageEventSchema.extend(stamp),
  deliveryEventSchema.extend(stamp),
  taskEventSchema.extend(stamp),
  reservationEventSchema.extend(stamp),
  changesEventSchema.extend(stamp),
  valueEventSchema.extend(stamp),
  vaultEventSchema.extend(stamp),
  commandEventSchema.extend(stamp),
  crewEventSchema.extend(stamp),
  linkEventSchema.extend(stamp),
  tokenEventSchema.extend(stamp),
  promptEventSchema.extend(stamp),
  deviceEventSchema.extend(stamp),
  helperEventSchema.extend(stamp),
]);

export type BusEvent = z.output<
  | typeof agentEventSchema
  | typeof messageEventSchema
  | typeof deliveryEventSchema
  | typeof taskEventSchema
  | typeof reservationEventSchema
  | typeof changesEventSchema
  | typeof valueEventSchema
  | typeof vaultEventSchema
  | typeof commandEventSchema
  | typeof crewEventSchema
  | typeof linkEventSchema
  | typeof tokenEventSchema
  | typeof promptEventSchema
  | typeof deviceEventSchema
  | typeof helperEventSchema
>;
/** An event as the journal holds it. */
export type JournalEntry = z.output<typeof journalEntrySchema>;
