import { BusError, type ErrorCode } from '@crewline/protocol/wire';
import { declaredFields, requireComment } from './declared-fields.ts';
import { code, page, table } from './markdown.ts';

const SOURCE = 'packages/protocol/src/wire/errors.ts';

const EXITS: Record<number, string> = {
  1: 'failed',
  2: 'bad usage or input',
  3: 'not found',
  4: 'timed out',
  5: 'refused',
};

const INTRODUCTION = `A failure has a stable code, and a message that gives its cause and the next step. With \`--json\` and
over HTTP it is \`{"error": {"code", "message", "details"}}\`. The client throws it as a \`BusError\`, and an MCP tool's
result starts with the code. The [doctor](../doctor.md)'s findings have codes of their own.`;

export function errorsPage(): string {
  const errors = declaredFields(SOURCE, 'OUTCOMES')
    .map((field) => new BusError(field.name as ErrorCode, requireComment(field)))
    .sort((one, other) => one.code.localeCompare(other.code, 'en'));
  const sections = [...new Set(errors.map(({ exitCode }) => exitCode))].sort().flatMap((exit) => [
    `## ${[`Exit code ${exit}`, EXITS[exit]].filter(Boolean).join(': ')}`,
    table(
      ['Code', 'HTTP', 'Meaning'],
      errors
        .filter(({ exitCode }) => exitCode === exit)
        .map((error) => [code(error.code), String(error.httpStatus), error.message]),
    ),
  ]);
  return page('Errors', SOURCE, [INTRODUCTION, ...sections]);
}
