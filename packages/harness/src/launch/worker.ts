import { textField } from '../hooks/common-dialect.ts';
import { isFields } from '../setup/fields.ts';
import type { Fields } from '../setup/installer.ts';
import { parseRecord } from '../status/read-tail.ts';

/** A harness asks for permission for each command of a chain. */
export function commandsOf(check: string | undefined): string[] {
  return check === undefined
    ? []
    : [...new Set([check, ...check.split(/&&|\|\||[;|]/)].map((part) => part.trim()).filter(Boolean))];
}

export function grantsOf(check: string | undefined): string[] {
  return ['edit files where it works', ...(check === undefined ? [] : [`run ${check}`])];
}

/** The lines of a turn's output that are JSON objects. */
export function recordsIn(output: string): Fields[] {
  return output
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map(parseRecord)
    .filter((record) => record !== undefined);
}

/** The kinds of record in which a harness says how its turn ended. */
const ENDING_RECORDS = ['result', 'error', 'turn.failed'];

/** The lines of a turn's output that are the harness's own words, without what its tools were given or gave back. */
export function ownWordsIn(output: string): string[] {
  return output.split('\n').flatMap((line) => {
    if (!line.startsWith('{')) return line.trim() === '' ? [] : [line];
    const record = parseRecord(line);
    if (!record || !ENDING_RECORDS.includes(textField(record, 'type') ?? '')) return [];
    return textField(isFields(record.error) ? record.error : record, 'message') ?? textField(record, 'result') ?? [];
  });
}

export const newConversationId = (): string => globalThis.crypto.randomUUID();
