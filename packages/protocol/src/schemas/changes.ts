import * as z from 'zod';
import { timeSchema } from './text.ts';

export const fileChangeSchema = z.object({
  path: z.string().describe("Relative to the worktree's root"),
  agent: z.string().nullable().describe('Null if nobody knows who made the change'),
  worktree: z.string(),
  project: z.string(),
  at: timeSchema,
});

export const conflictKindSchema = z
  .enum(['overlap', 'conflict', 'untried'])
  .describe('Whether a trial merge was clean, failed, or could not be tried');

export const changeConflictSchema = z.object({
  agents: z.tuple([z.string(), z.string()]),
  worktrees: z.tuple([z.string(), z.string()]).describe('In the order of `agents`'),
  paths: z.array(z.string()),
  kind: conflictKindSchema,
  project: z.string(),
});

export type FileChange = z.output<typeof fileChangeSchema>;
export type ChangeConflict = z.output<typeof changeConflictSchema>;
