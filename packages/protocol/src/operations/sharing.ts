import * as z from 'zod';
import { pageInput, pageSchema } from '../schemas/page.ts';
import { editConflictSchema, reservationSchema, valueSchema } from '../schemas/sharing.ts';
import { durationSchema, nameSchema, referenceSchema, textSchema, waitSchema } from '../schemas/text.ts';
import { DEFAULT_TTL, LIMITS } from '../wire/limits.ts';

const path = textSchema.max(LIMITS.pathLength);
const patterns = z.array(path).max(LIMITS.patternsAtOnce).describe("Relative to the worktree's root");
const project = referenceSchema.optional().describe("By default the caller's; only the operator names another");
const reservations = z.object({ reservations: z.array(reservationSchema) });
const ifRevision = z
  .number()
  .int()
  .min(0)
  .optional()
  .describe('Only if this is its revision now; 0 if it must not exist');
const ignoreCase = z.boolean().default(false).describe("The worktree's disk ignores letter case");
const occasion = nameSchema.default('edit').describe('Telling once is once for each of these');
const oneValue = z.object({ value: valueSchema });

export const sharingOperations = {
  reserve: {
    summary: 'Reserve files, all or none',
    input: z.strictObject({
      patterns: patterns.min(1),
      shared: z.boolean().default(false).describe('Others may reserve them as shared too'),
      ttl: durationSchema.default(DEFAULT_TTL).describe('How long it outlasts a holder that is away and silent'),
      reason: nameSchema.optional(),
      worktree: path.optional(),
      ignoreCase,
      project,
      wait: waitSchema.describe('Seconds to hold the request while it conflicts'),
    }),
    output: reservations,
  },
  release: {
    summary: 'Release these reservations of the caller, or all of them',
    input: z.strictObject({
      patterns: patterns.default([]),
      force: z.boolean().default(false).describe("Break whoever's they are; for the operator"),
      holder: referenceSchema.optional().describe("Break this agent's; for the operator"),
      project,
    }),
    output: reservations,
  },
  reservations: {
    summary: "List a project's reservations",
    input: z.strictObject({ mine: z.boolean().default(false), project, ...pageInput }),
    output: pageSchema.extend(reservations.shape),
  },
  checkEdit: {
    summary: 'Say which of these files somebody else has reserved, leaving out what the caller was told once already',
    input: z.strictObject({
      paths: z
        .array(
          path.refine(
            (file) => !/(^|\/)\.{0,2}(\/|$)/.test(file),
            "must be relative to the worktree's root, with no empty, . or .. part",
          ),
        )
        .max(LIMITS.largestPage),
      occasion,
      worktree: path,
      ignoreCase,
      policy: z.enum(['deny_once', 'deny']).default('deny'),
      confirmsLater: z.boolean().default(false).describe('Nothing counts as told until confirmEdit says so'),
    }),
    output: z.object({ conflicts: z.array(editConflictSchema) }),
  },
  confirmEdit: {
    summary: 'Record that the caller has been shown these conflicts, so that it is not told of them again',
    input: z.strictObject({
      conflicts: z
        .array(
          z.strictObject({ path, verdict: editConflictSchema.shape.verdict, holder: referenceSchema, pattern: path }),
        )
        .max(LIMITS.largestPage),
      occasion,
    }),
    output: z.object({}),
  },
  setValue: {
    summary: "Set one of the project's shared values",
    input: z.strictObject({ key: nameSchema, value: textSchema.max(LIMITS.valueLength), ifRevision, project }),
    output: oneValue,
  },
  value: {
    summary: 'Get a shared value',
    input: z.strictObject({ key: nameSchema, project }),
    output: oneValue,
  },
  values: {
    summary: "List the project's shared values, by key",
    input: z.strictObject({ project, ...pageInput }),
    output: pageSchema.extend({ values: z.array(valueSchema) }),
  },
  deleteValue: {
    summary: 'Delete a shared value, and give what it was',
    input: z.strictObject({ key: nameSchema, ifRevision, project }),
    output: oneValue,
  },
};
