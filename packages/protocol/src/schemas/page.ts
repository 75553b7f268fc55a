import * as z from 'zod';
import { LIMITS } from '../wire/limits.ts';

/** A limit past the largest page is no error: the page says that more is left. */
export function limitSchema(fallback: number): z.ZodDefault<z.ZodNumber> {
  return z
    .number()
    .int()
    .min(1)
    .overwrite((limit) => Math.min(limit, LIMITS.largestPage))
    .default(fallback)
    .describe(`A page holds at most ${LIMITS.largestPage}`);
}

export const pageInput = {
  limit: limitSchema(LIMITS.pageSize),
  cursor: z
    .string()
    .min(1)
    .max(LIMITS.pathLength * 2)
    .optional()
    .describe('`nextCursor` of the page before'),
};

export const pageSchema = z.object({
  more: z.boolean().describe('Whether more is left after this page'),
  nextCursor: z.string().nullable(),
});

export type Page = z.output<typeof pageSchema>;
