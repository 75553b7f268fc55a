import fs from 'node:fs';
import { BusError, textOrUndefined } from '@crewline/protocol/wire';

/** Undefined if there is no such file. A BOM is kept. */
export function readText(file: string): string | undefined {
  const bytes = readBytes(file);
  if (bytes === undefined) return undefined;
  const text = textOrUndefined(bytes);
  if (text !== undefined && !text.includes('\0')) return text;
  // Bytes that are not UTF-8 would be written back as something else.
  const lossy = bytes.toString();
  throw refusal(file, lineAt(lossy, lossy.search(/[\0\uFFFD]/)), 'it is not UTF-8', 'Save it as UTF-8');
}

function readBytes(file: string): Buffer | undefined {
  try {
    // Reading a pipe would never end.
    if (!fs.statSync(file).isFile()) throw new Error('not a regular file');
    return fs.readFileSync(file);
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code === 'ENOENT') return undefined;
    throw new BusError(
      'file_unreadable',
      `Cannot read ${file} (${message}). Make it a file that you can read, and run this again.`,
      { file },
      { cause },
    );
  }
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n|\r|\n/).length;
}

export function lineEndOf(text: string): string {
  return /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
}

/** Never quotes the line, which may hold a secret. */
export function refusal(file: string, line: number, problem: string, fix = 'Correct it'): BusError {
  return new BusError(
    'invalid_harness_config',
    `Cannot edit ${file}: at line ${line}, ${problem}. Nothing was changed. ${fix}, and run this again.`,
    { file, line },
  );
}
