import { textField } from '../hooks/common-dialect.ts';
import { isFields } from '../setup/fields.ts';
import type { Fields } from '../setup/installer.ts';
import { parseRecord } from '../status/read-tail.ts';
import type { TurnReport, Worker } from './launch.ts';

/** A harness asks for permission for each command of a chain. */
export function commandsOf(check: string | undefined): string[] {
  return check === undefined
    ? []
    : [...new Set([check, ...check.split(/&&|\|\||[;|]/)].map((part) => part.trim()).filter(Boolean))];
}

/** In the syntax of Claude Code's permissions, where two slashes start an absolute path. */
export function allowRulesOf({ folder, check }: Worker, editTools = ['Edit'], shellTool = 'Bash'): string[] {
  return [
    ...editTools.map((tool) => `${tool}(/${folder}/**)`),
    ...commandsOf(check).map((each) => `${shellTool}(${each})`),
  ];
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

/** A call that was denied, as the person is told of it. */
export function callText(tool: unknown, input: unknown): string {
  const fields = isFields(input) ? input : {};
  const [subject = ''] = ['command', 'file_path', 'path'].flatMap((field) => textField(fields, field) ?? []);
  return `${String(tool)}(${subject})`;
}

/** Reads the `result` record that Claude Code introduced. `lost` is what it prints for an unknown conversation. */
export function readResult(output: string, lost: string): TurnReport {
  const result = recordsIn(output).findLast(({ type }) => type === 'result');
  const denials = Array.isArray(result?.permission_denials) ? result.permission_denials.filter(isFields) : [];
  return {
    isLost: result?.is_error !== false && output.includes(lost),
    denied: denials.map((denial) => callText(denial.tool_name, denial.tool_input)),
    lastWords: textField(result ?? {}, 'result'),
  };
}

/** The kinds of record in which a harness says how its turn ended. */
const ENDING_RECORDS = ['result', 'error', 'turn.failed', 'session.error'];

/** The lines of a turn's output that are the harness's own words, without what its tools were given or gave back. */
export function ownWordsIn(output: string): string[] {
  return output.split('\n').flatMap((line) => {
    if (!line.startsWith('{')) return line.trim() === '' ? [] : [line];
    const record = parseRecord(line);
    if (!record || !ENDING_RECORDS.includes(textField(record, 'type') ?? '')) return [];
    const fields = [record.error, record.data].find(isFields) ?? record;
    const words = textField(fields, 'message') ?? textField(record, 'result');
    if (words === undefined) return [];
    return typeof fields.status === 'number' ? `${words} (status ${fields.status})` : words;
  });
}

export const newConversationId = (): string => globalThis.crypto.randomUUID();
