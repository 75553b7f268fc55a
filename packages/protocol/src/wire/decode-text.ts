import { isUtf8 } from 'node:buffer';
import { BusError } from './errors.ts';

/** Decodes UTF-8 exactly, BOM included, where Node would put U+FFFD in place of bad bytes. `what` opens the error. */
export function decodeText(bytes: Buffer, what: string): string {
  if (isUtf8(bytes)) return bytes.toString();
  const isUtf16 = ['fffe', 'feff'].includes(bytes.toString('hex', 0, 2));
  throw new BusError(
    'invalid_encoding',
    isUtf16
      ? `${what} is UTF-16, not UTF-8. Save it as UTF-8.`
      : `${what} holds bytes that are not UTF-8. Convert it to UTF-8; for binary data, send a file's path.`,
  );
}
