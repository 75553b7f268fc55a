import * as z from 'zod';
import { pageInput, pageSchema } from '../schemas/page.ts';
import { projectNameSchema } from '../schemas/agent.ts';
import { pathSchema, referenceSchema, waitSchema } from '../schemas/text.ts';
import { VAULT_OPERATIONS, vaultCommandSchema, vaultCommandSchemas } from '../schemas/vault-command.ts';
import {
  commandStandingSchema,
  noteDueSchema,
  noteLinkSchema,
  noteReportSchema,
  vaultHealthSchema,
  vaultPlaceSchema,
  vaultSchema,
  vaultStateSchema,
  writeIntentSchema,
} from '../schemas/vault.ts';
import { DEFAULT_TASK_DIR, DEFAULT_VAULT_WAIT_SECONDS } from '../wire/limits.ts';

const name = referenceSchema;
const project = projectNameSchema.optional().describe("Where assignees are read; by default the caller's");
const asController = { name, controller: referenceSchema.describe('The id that holds the vault') };
const oneVault = z.object({ vault: vaultSchema, warnings: z.array(z.string()) });
const oneCommand = z.object({ command: commandStandingSchema, warnings: z.array(z.string()) });

/** Each is checked by its operation's own schema, which can name the fault exactly. */
const commandFields = Object.fromEntries(
  Object.values(vaultCommandSchemas).flatMap(({ shape }) =>
    Object.keys(shape).map((field) => [field, z.unknown().optional()]),
  ),
) as { [F in FieldOf<z.input<typeof vaultCommandSchema>>]: z.ZodOptional<z.ZodUnknown> };

type FieldOf<T> = T extends unknown ? keyof T : never;

export const vaultOperations = {
  addVault: {
    summary: "Register a folder on the daemon's machine, and have the daemon run its controller",
    input: z.strictObject({ name, folder: pathSchema, taskDir: pathSchema.default(DEFAULT_TASK_DIR), project }),
    output: oneVault,
  },
  vaults: {
    summary: 'List the vaults',
    input: z.strictObject({}),
    output: z.object({ vaults: z.array(vaultSchema) }),
  },
  removeVault: {
    summary: 'Stop serving a vault, and leave its notes alone',
    input: z.strictObject({ name }),
    output: oneVault,
  },
  submitVaultCommand: {
    summary: 'Give a command to the vault that owns it, and wait for the outcome',
    input: z.strictObject({
      ...commandFields,
      operation: z.enum(VAULT_OPERATIONS).describe('Its fields are those of the same operation in `vaultWork`'),
      wait: waitSchema.default(DEFAULT_VAULT_WAIT_SECONDS).describe('Seconds to wait for a vault that runs'),
    }),
    output: oneCommand,
  },
  vaultCommand: {
    summary: 'Show how a command stands',
    input: z.strictObject({ id: referenceSchema, wait: waitSchema.describe('Seconds to wait while it is queued') }),
    output: oneCommand,
  },

  serveVault: {
    summary: "Be a vault's one controller. Each item is a hint to ask for work, and the end means that it was removed",
    input: z.strictObject({
      ...asController,
      place: vaultPlaceSchema.optional().describe('Registers it. Only the daemon goes without'),
      project,
    }),
    output: z.object({ state: vaultStateSchema }),
  },
  vaultNotes: {
    summary: "List what the bus last heard of a vault's notes",
    input: z.strictObject({ ...asController, ...pageInput }),
    output: pageSchema.extend({ notes: z.array(noteLinkSchema) }),
  },
  vaultWork: {
    summary: 'Give the commands that await this vault, and its notes that are behind their tasks',
    input: z.strictObject({ ...asController, after: referenceSchema.optional().describe('A command, if later') }),
    output: z.object({
      commands: z.array(z.object({ id: z.string(), command: vaultCommandSchema })),
      behind: z.array(z.string()),
      intent: writeIntentSchema.nullable().describe('A write that has no receipt'),
      folderId: z.string().nullable(),
    }),
  },
  reportVault: {
    summary: 'Store what a controller knows of its vault',
    input: z.strictObject({
      ...asController,
      health: vaultHealthSchema.optional(),
      folderId: z.string().optional().describe('Tells the task folder from an empty mount point at its path'),
      intent: writeIntentSchema.nullable().optional(),
    }),
    output: z.object({}),
  },
  reportNote: {
    summary: 'Say how a note stands, which its task then follows, and learn what the note lacks',
    input: z.strictObject({ ...asController, ...noteReportSchema.shape }),
    output: z.object({ link: noteLinkSchema.nullable(), due: noteDueSchema.nullable() }),
  },
};
