import { BusError } from './errors.ts';

/** The exact text of UTF-8 bytes, with any BOM. Undefined for other bytes, where Node would put U+FFFD in their place. */
export function textOrUndefined(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch (error) {
    if (error instanceof TypeError) return undefined;
    throw error;
  }
}

/** The same, but it refuses other bytes. `what` opens the error. */
export function decodeText(bytes: Uint8Array, what: string): string {
  const text = textOrUndefined(bytes);
  if (text !== undefined) return text;
  throw new BusError(
    'invalid_encoding',
    `${what} holds bytes that are not UTF-8. If it is UTF-16 or another encoding, save it as UTF-8; for binary data, send a file's path.`,
  );
}
