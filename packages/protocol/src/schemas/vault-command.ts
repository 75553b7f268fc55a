import * as z from 'zod';
import { LIMITS } from '../wire/limits.ts';
import { draftFields } from './draft.ts';
import { nameSchema, textSchema } from './text.ts';

const frontmatter = draftFields.context.unwrap();
const noteText = textSchema.max(LIMITS.noteBytes);
const taskIdentifier = nameSchema;
const targetVault = textSchema.max(LIMITS.nameLength).nullish();

/** What a vault can be told to do, by its `operation`. */
export const vaultCommandSchemas = {
  'create-task': z.strictObject({
    operation: z.literal('create-task'),
    taskIdentifier,
    targetVault,
    title: textSchema.max(LIMITS.subjectLength),
    frontmatter,
    body: noteText.optional(),
  }),
  'update-frontmatter': z.strictObject({
    operation: z.literal('update-frontmatter'),
    taskIdentifier,
    targetVault,
    updates: frontmatter.optional(),
    body: z.strictObject({ heading: nameSchema, section: noteText }).optional(),
  }),
  'increment-frontmatter': z.strictObject({
    operation: z.literal('increment-frontmatter'),
    taskIdentifier,
    targetVault,
    field: nameSchema,
    delta: z.number().int(),
  }),
  'complete-task': z.strictObject({
    operation: z.literal('complete-task'),
    taskIdentifier,
    targetVault,
    recoverySha: nameSchema.optional(),
  }),
  update: z.strictObject({
    operation: z.literal('update'),
    taskIdentifier,
    frontmatter: frontmatter.optional(),
    content: noteText.min(1),
  }),
};

type Schemas = typeof vaultCommandSchemas;
export type VaultOperation = keyof Schemas;
export type VaultCommand<O extends VaultOperation = VaultOperation> = z.output<Schemas[O]>;

export const VAULT_OPERATIONS = Object.keys(vaultCommandSchemas) as VaultOperation[];
export const vaultCommandSchema = z.union(Object.values(vaultCommandSchemas));
