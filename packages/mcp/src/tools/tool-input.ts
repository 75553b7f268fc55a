import * as z from 'zod';

const HARNESS_FIELDS = [
  // Gemini CLI adds this to every tool's schema for its own scheduler, and then passes it on with the call.
  'wait_for_previous',
  // A chat in Cursor is told to add this when another chat is making the same call.
  'call_id',
];

/**
 * A tool's input schema. Some models fill every optional field with null or an empty value, which is read as leaving
 * the field out, except for an empty text in the fields of `keepsEmpty`. A field that the tool lacks is an error.
 */
export function toolInput(shape: z.ZodRawShape, keepsEmpty: readonly string[] = []): z.ZodType {
  const optional = Object.keys(shape).filter((field) => shape[field] instanceof z.ZodOptional);

  function isLeftOut(field: string, value: unknown): boolean {
    if (HARNESS_FIELDS.includes(field)) return true;
    if (!optional.includes(field)) return false;
    if (value === '') return !keepsEmpty.includes(field);
    return value === null || (Array.isArray(value) && value.length === 0);
  }

  return z.preprocess(
    (given: object) => Object.fromEntries(Object.entries(given).filter(([field, value]) => !isLeftOut(field, value))),
    z.strictObject(shape),
  );
}
