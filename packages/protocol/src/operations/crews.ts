import * as z from 'zod';
import { crewSchema, crewStatusSchema } from '../schemas/crew.ts';
import { nameSchema, pathSchema, referenceSchema, textSchema, waitSchema } from '../schemas/text.ts';
import { LIMITS } from '../wire/limits.ts';

const id = referenceSchema;
const memberName = z.string().regex(/^[a-z][a-z0-9-]{0,31}$/, "must be a member's name as a roster has it");
const worktrees = z.array(z.strictObject({ member: memberName, path: pathSchema })).max(LIMITS.crewMembers);
const oneCrew = z.object({ crew: crewSchema });

export const crewOperations = {
  startCrew: {
    summary: 'Give the members of an admitted roster their aliases and tokens, and enforce its edges from now on',
    input: z.strictObject({
      host: textSchema.max(LIMITS.pathLength),
      pid: z.number().int().min(1),
      rosterFolder: pathSchema,
      startedIn: pathSchema,
      members: z
        .array(
          z.strictObject({
            name: memberName,
            capsule: nameSchema,
            version: textSchema.max(LIMITS.pathLength),
            sha256: nameSchema,
            entry: z.boolean(),
            holds: z.number().min(0),
            calls: z.array(memberName).max(LIMITS.crewMembers),
            token: z.string().regex(/^[!-~]{32,200}$/, 'must be 32 to 200 random characters'),
          }),
        )
        .min(1)
        .max(LIMITS.crewMembers),
    }),
    output: oneCrew,
  },
  crews: {
    summary: 'List the crews that have not stopped, then the latest that have, each newest first',
    input: z.strictObject({}),
    output: z.object({ crews: z.array(crewSchema) }),
  },
  crew: {
    summary: 'Show a crew',
    input: z.strictObject({ id, wait: waitSchema.describe('Seconds to hold the request until it has stopped') }),
    output: oneCrew,
  },
  stopCrew: {
    summary: "Ask a crew's supervisor to stop it",
    input: z.strictObject({ id }),
    output: oneCrew,
  },
  superviseCrew: {
    summary: "Keep a crew's members online, and follow its status. A crew that nobody supervises is ended",
    input: z.strictObject({ id }),
    output: z.object({ status: crewStatusSchema }),
  },
  reportCrew: {
    summary: 'Say that every member has started, or that all have stopped',
    input: z.strictObject({
      id,
      status: z.enum(['running', 'stopped']),
      ending: textSchema.max(LIMITS.subjectLength).optional(),
      worktrees: worktrees.default([]).describe('Those that exist now'),
    }),
    output: oneCrew,
  },
  endMember: {
    summary: "Say that a member's process has ended, which fails its tasks",
    input: z.strictObject({
      id,
      member: memberName,
      ending: textSchema.max(LIMITS.subjectLength).describe('Such as "it exited with 1"'),
      isFault: z.boolean(),
      log: textSchema.max(LIMITS.taskTextLength).describe('The end of its log'),
    }),
    output: oneCrew,
  },
};
