import * as z from 'zod';
import { LIMITS } from '../wire/limits.ts';
import { kindSchema, prioritySchema } from './message.ts';
import { durationSchema, failsAs, textSchema } from './text.ts';

function isNestedWithin(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return levels > 0 && Object.values(value).every((child) => isNestedWithin(child, levels - 1));
}

function hasOnlyFiniteNumbers(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  return typeof value !== 'object' || value === null || Object.values(value).every(hasOnlyFiniteNumbers);
}

// Not z.record, which copies the object and drops a key named __proto__ on the way.
const contextSchema = z
  .unknown()
  .refine((value) => typeof value === 'object' && value !== null && !Array.isArray(value), {
    error: 'must be a JSON object',
    abort: true,
  })
  .refine((value) => isNestedWithin(value, LIMITS.contextDepth), {
    error: `is nested deeper than ${LIMITS.contextDepth} levels`,
    abort: true,
  })
  .refine(
    (value) => Buffer.byteLength(JSON.stringify(value)) <= LIMITS.contextBytes,
    `is over ${LIMITS.contextBytes} bytes; put the rest in the body`,
  )
  .refine(hasOnlyFiniteNumbers, 'holds a number too large for JSON; write it as a string')
  .meta({ type: 'object' }) as z.ZodType<Record<string, unknown>, Record<string, unknown>>;

/** What a sender writes, in a new message and in a reply alike. */
export const draftFields = {
  body: textSchema.refine((body) => /\S/.test(body), failsAs('blank_body', 'is blank; write the text of the message')),
  subject: textSchema.trim().max(LIMITS.subjectLength).optional(),
  kind: kindSchema.optional(),
  priority: prioritySchema.optional(),
  labels: z.array(textSchema.min(1).max(LIMITS.nameLength)).max(LIMITS.labels).optional(),
  context: contextSchema.optional(),
  ack: z.boolean().optional().describe('Ask each recipient to acknowledge it'),
  expires: durationSchema
    .optional()
    .describe('A duration such as 10m, after which the sender is told if it is still unread or unacknowledged'),
};
