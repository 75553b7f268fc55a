import * as z from 'zod';
import { timeSchema } from './text.ts';

export const crewStatusSchema = z.enum(['starting', 'running', 'stopping', 'stopped']);

export const crewSchema = z.object({
  id: z.string(),
  project: z.string(),
  host: z.string(),
  pid: z.number().describe('Of its supervisor'),
  rosterFolder: z.string(),
  startedIn: z.string(),
  status: crewStatusSchema,
  ending: z.string().nullable().describe('Why it stopped'),
  started: timeSchema,
  members: z.array(
    z.object({
      name: z.string(),
      alias: z.string(),
      capsule: z.string(),
      version: z.string(),
      sha256: z.string(),
      entry: z.boolean(),
      holds: z.number().describe('The most tasks that it has at once, open ones included'),
      calls: z.array(z.string()).describe('By name'),
      state: z.enum(['running', 'exited', 'died', 'stopped']),
      ending: z.string().nullable().describe('How its process ended'),
      worktree: z.string().nullable().describe('After the stop, only one that was kept'),
    }),
  ),
});

export type Crew = z.output<typeof crewSchema>;
export type CrewMember = Crew['members'][number];
