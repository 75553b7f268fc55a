import * as z from 'zod';
import { timeSchema } from './text.ts';

export const deviceSchema = z.object({
  id: z.string(),
  name: z.string().describe('What the browser called itself'),
  person: z.string(),
  url: z.string().describe('The address at which it opens the station. Its token works from there alone'),
  created: timeSchema,
  isCaller: z.boolean(),
});

export type Device = z.output<typeof deviceSchema>;
