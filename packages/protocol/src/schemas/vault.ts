import * as z from 'zod';
import { LIMITS } from '../wire/limits.ts';
import { NOTE_STATUSES } from '../wire/note-statuses.ts';
import { taskStatusSchema, taskStepSchema } from './task.ts';
import { pathSchema, textSchema, timeSchema } from './text.ts';
import { VAULT_OPERATIONS } from './vault-command.ts';

const noteStatusSchema = z.enum(NOTE_STATUSES);

export const vaultStateSchema = z.enum(['starting', 'running', 'outage', 'down']);

export const vaultPlaceSchema = z.strictObject({
  host: z.string().max(LIMITS.pathLength),
  folder: pathSchema.describe('Its real path'),
  taskDir: pathSchema.describe('Within the folder'),
  taskFolder: pathSchema.describe('The real path of that'),
});

export const vaultHealthSchema = z.strictObject({
  outage: z.string().nullable().describe('Why the folder cannot be served'),
  notes: z.number().describe('How many have an identifier'),
  problems: z
    .array(z.object({ note: z.string(), reason: z.string(), isDuplicate: z.boolean() }))
    .max(LIMITS.noteProblems),
  problemCount: z.number(),
});

export const vaultSchema = z.object({
  name: z.string(),
  ...vaultPlaceSchema.shape,
  project: z.string().nullable().describe('Where a bare label or group in an assignee is read'),
  runBy: z.enum(['daemon', 'command']),
  state: vaultStateSchema,
  backlog: z.number().describe('Commands, and notes behind their tasks, that wait for it'),
  ...vaultHealthSchema.shape,
});

const commandResultSchema = z.enum(['written', 'unchanged', 'not_found', 'refused']);

export const commandStandingSchema = z.object({
  id: z.string(),
  operation: z.enum(VAULT_OPERATIONS),
  taskIdentifier: z.string(),
  by: z.string(),
  submitted: timeSchema,
  status: z.enum(['done', 'queued', 'failed']),
  outcomes: z.array(
    z.object({
      vault: z.string(),
      result: commandResultSchema,
      note: z.string().nullable().describe("Within the vault's folder"),
      reason: z.string().nullable(),
    }),
  ),
  awaiting: z.array(z.object({ vault: z.string(), state: vaultStateSchema })),
});

const agreed = {
  status: noteStatusSchema.nullable(),
  assignee: z.string(),
  steps: z.number().int().min(0).describe("How many of its task's steps it shows"),
};

/** Each is left out if the note does not set it. */
const scheduling = {
  after: z.array(textSchema).optional().describe('Names of notes, or ids of tasks'),
  priority: textSchema.optional().describe('As it is written'),
};

/** What a note says that concerns its task. */
const noteStateSchema = z.strictObject({
  file: pathSchema,
  ...agreed,
  ...scheduling,
  body: textSchema.describe('Without the lines that the controller writes'),
  digest: z.string().describe('Of that body'),
});

/** What the bus last heard of a note. A note that differs from it has been edited. */
export const noteLinkSchema = z.object({
  identifier: z.string(),
  file: z.string().nullable().describe('Null before it is written, and after it is deleted'),
  ...agreed,
  ...scheduling,
  digest: z.string().nullable(),
  refusal: z.string().nullable().describe('Why its assignee has no task'),
  hasTask: z.boolean(),
});

const shownSchema = z.strictObject({ step: z.number(), status: taskStatusSchema, target: z.string() });

/** What a note lacks of its task. */
export const noteDueSchema = z.object({
  task: z.string(),
  draft: z.object({ title: z.string(), body: z.string(), assignee: z.string() }).optional().describe('If it is new'),
  status: noteStatusSchema.optional(),
  assignee: z.string().optional(),
  steps: z.array(taskStepSchema),
  result: z
    .object({ by: z.string(), text: z.string() })
    .optional()
    .describe("Its author's, where these steps end its review or its landing"),
  shown: shownSchema.describe('To give back once all this is written'),
});

export const noteReportSchema = z.strictObject({
  identifier: z.string(),
  note: noteStateSchema.nullable().optional().describe('Null if there is none; left out if it is no news'),
  command: z
    .strictObject({
      id: z.string(),
      result: commandResultSchema,
      file: z.string().optional(),
      reason: z.string().optional(),
    })
    .optional()
    .describe('The command that this is the receipt of'),
  shown: shownSchema.optional(),
});

/** Stored before a write, so that the next controller can tell whether it happened. */
export const writeIntentSchema = z.strictObject({
  file: pathSchema,
  draft: pathSchema.describe('The file that becomes the note'),
  before: z.string().nullable().describe("A digest of the note's bytes, or null for a new one"),
  receipt: noteReportSchema,
});

export type Vault = z.output<typeof vaultSchema>;
export type VaultState = z.output<typeof vaultStateSchema>;
export type VaultPlace = z.output<typeof vaultPlaceSchema>;
export type VaultHealth = z.output<typeof vaultHealthSchema>;
export type CommandStanding = z.output<typeof commandStandingSchema>;
export type NoteState = z.output<typeof noteStateSchema>;
export type NoteLink = z.output<typeof noteLinkSchema>;
export type NoteDue = z.output<typeof noteDueSchema>;
export type NoteReport = z.output<typeof noteReportSchema>;
export type WriteIntent = z.output<typeof writeIntentSchema>;
