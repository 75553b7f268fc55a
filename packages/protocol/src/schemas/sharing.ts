import * as z from 'zod';
import { timeSchema } from './text.ts';

export const reservationSchema = z.object({
  pattern: z.string(),
  holder: z.string(),
  project: z.string(),
  shared: z.boolean(),
  reason: z.string().nullable(),
  worktree: z.string().nullable(),
  tasks: z.array(z.string()).optional().describe('The ids of the tasks with which it ends or moves, if any'),
  created: timeSchema,
  expires: timeSchema.describe('The soonest that it can lapse; it never does while its holder is online'),
});

export const editConflictSchema = z.object({
  path: z.string(),
  verdict: z.enum(['deny', 'warn']),
  reservation: reservationSchema,
});

export const valueSchema = z.object({
  key: z.string(),
  value: z.string(),
  project: z.string(),
  author: z.string(),
  revision: z.number(),
  updated: timeSchema,
});

export type Reservation = z.output<typeof reservationSchema>;
export type EditConflict = z.output<typeof editConflictSchema>;
export type SharedValue = z.output<typeof valueSchema>;
