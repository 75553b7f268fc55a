import * as z from 'zod';
import { changeConflictSchema, conflictKindSchema, fileChangeSchema } from '../schemas/changes.ts';
import { placeSchema } from '../schemas/conversation.ts';
import { nameSchema, pathSchema, referenceSchema, textSchema } from '../schemas/text.ts';
import { LIMITS } from '../wire/limits.ts';

const paths = z.array(pathSchema).min(1).max(LIMITS.changesReported);

const worktree = z.strictObject({
  path: pathSchema,
  branch: placeSchema.shape.branch,
  agents: z.array(referenceSchema).max(LIMITS.recipients).describe('Those that work in it now'),
  changes: z.array(
    z.strictObject({ path: pathSchema, agent: referenceSchema.nullable(), at: z.iso.datetime({ offset: true }) }),
  ),
  more: z.number().int().min(0).describe('How many changes were left out'),
});

const conflict = z.strictObject({
  agents: z.tuple([referenceSchema, referenceSchema]),
  worktrees: z.tuple([pathSchema, pathSchema]),
  paths,
  kind: conflictKindSchema,
});

const id = nameSchema.describe('A notice whose id has come before is ignored');

const notice = z.discriminatedUnion('kind', [
  z.strictObject({
    id,
    kind: z.enum(['committed', 'discarded']),
    agent: referenceSchema.describe('Whom to tell'),
    by: referenceSchema,
    paths,
    snapshot: z
      .string()
      .regex(/^[a-z0-9]{1,20}$/)
      .optional(),
  }),
  z.strictObject({ id, kind: z.literal('snapshot_failed'), worktree: pathSchema, reason: textSchema }),
]);

const isWithinLimit = (lists: readonly unknown[][]): boolean =>
  lists.reduce((sum, list) => sum + list.length, 0) <= LIMITS.changesReported;

export const changeOperations = {
  changes: {
    summary: "List who has changed which file and not committed it, and where two agents' changes meet",
    input: z.strictObject({
      target: referenceSchema.optional().describe("Only these agents' changes and conflicts"),
      project: referenceSchema.optional().describe("By default the caller's; only the operator names another"),
    }),
    output: z.object({
      changes: z.array(fileChangeSchema),
      conflicts: z.array(changeConflictSchema),
      more: z.number().describe('How many changes the machines left out of their reports'),
    }),
  },
  reportChanges: {
    summary: "Say all that one machine knows of the changes in the caller's project, in place of its last report",
    input: z.strictObject({
      machine: nameSchema.describe('Names one home on one host'),
      at: z.number().describe("Milliseconds by the machine's clock, which put its reports in order"),
      worktrees: z
        .array(worktree)
        .max(LIMITS.worktreesReported)
        .refine(
          (all) => isWithinLimit(all.map(({ changes }) => changes)),
          `must hold at most ${LIMITS.changesReported} changes in all`,
        ),
      conflicts: z
        .array(conflict)
        .refine(
          (all) => isWithinLimit(all.map((each) => each.paths)),
          `must hold at most ${LIMITS.changesReported} paths in all`,
        ),
      notices: z.array(notice).max(LIMITS.changeNotices),
    }),
    output: z.object({}),
  },
};
