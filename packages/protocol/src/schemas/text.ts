import * as z from 'zod';
import type { ErrorCode } from '../wire/errors.ts';
import { LIMITS } from '../wire/limits.ts';

/** Options for a refinement whose failure has an error code of its own. */
export function failsAs(code: ErrorCode, error: string): { error: string; params: { code: ErrorCode } } {
  return { error, params: { code } };
}

/** JSON can spell half of a surrogate pair, which UTF-8 cannot store. */
export const textSchema = z
  .string()
  .refine((text) => text.isWellFormed(), failsAs('invalid_encoding', 'holds a lone surrogate, which is not UTF-8'));

/** A name that somebody typed. The rules say what it means, if anything. */
export const referenceSchema = textSchema.min(1).max(LIMITS.nameLength * 3);

/** A name that somebody gives to something. */
export const nameSchema = textSchema
  .trim()
  .min(1)
  .max(LIMITS.nameLength)
  .refine((name) => !/\p{Cc}/u.test(name), 'must be one line without control characters');

export const pathSchema = textSchema.min(1).max(LIMITS.pathLength);

/** Such as 90s, 10m or 2h. The rule that uses it reads it. */
export const durationSchema = z.string().max(LIMITS.nameLength);

export const timeSchema = z.string().describe('An RFC 3339 time');

export const waitSchema = z.number().min(0).max(LIMITS.waitSeconds).default(0);
