import * as z from 'zod';
import { timeSchema } from './text.ts';

export const tokenKindSchema = z.enum(['agent', 'person', 'sender', 'operator']);

export const tokenSchema = z.object({
  id: z.string(),
  kind: tokenKindSchema,
  name: z.string().describe('The agent, person or sender that it is, or the operator'),
  projects: z.array(z.string()).describe('Those that it is confined to, if it is'),
  created: timeSchema,
  expires: timeSchema.nullable(),
  expired: z.boolean(),
});

export type Token = z.output<typeof tokenSchema>;
export type TokenKind = z.output<typeof tokenKindSchema>;
