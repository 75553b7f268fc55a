import type { ErrorBody } from '@crewline/protocol/wire';

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Every answer and event of a daemon is a JSON object. Anything else gives undefined. */
export function objectIn(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A proxy may have JSON of its own, with the same first key. */
export function errorIn(text: string): ErrorBody['error'] | undefined {
  const error = objectIn(text)?.error;
  if (!isObject(error)) return undefined;
  const { code, message, details } = error;
  const isOurs = typeof code === 'string' && typeof message === 'string' && message !== '' && isObject(details);
  return isOurs ? (error as ErrorBody['error']) : undefined;
}
