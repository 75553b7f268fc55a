import type * as z from 'zod';
import type { OperationName, ParsedInput } from './bus.ts';
import { operations } from './operations/index.ts';
import { vaultCommandSchemas, type VaultCommand } from './schemas/vault-command.ts';
import { BusError, type ErrorCode } from './wire/errors.ts';
import { quote } from './wire/names.ts';

const CHOICE_CODES: Partial<Record<string, ErrorCode>> = { kind: 'invalid_kind', priority: 'invalid_priority' };

/** Validates an operation's input. The error is about the first fault, and names its field. */
export function parseInput<N extends OperationName>(name: N, input: unknown): ParsedInput<N> {
  return parseWith(operations[name].input, input) as ParsedInput<N>;
}

/** Validates a vault command by the fields of its own operation. */
export function parseVaultCommand(fields: Pick<VaultCommand, 'operation'>): VaultCommand {
  return parseWith(vaultCommandSchemas[fields.operation], fields) as VaultCommand;
}

function parseWith(schema: z.ZodObject, input: unknown): unknown {
  const result = schema.safeParse(input);
  if (result.success) return result.data;

  // A second pass keeps the cost of reporting values off the path of valid input.
  const issues = schema.safeParse(input, { reportInput: true }).error?.issues ?? [];
  // A misspelt field also leaves the right one missing, and the misspelling is the cause.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  throw issue ? toError(issue, Object.keys(schema.shape)) : result.error;
}

function toError(issue: z.core.$ZodIssue, knownFields: string[]): BusError {
  if (issue.code === 'unrecognized_keys') {
    const known = knownFields.length > 0 ? `The fields are ${knownFields.join(', ')}.` : 'This call takes none.';
    const unknown = issue.keys.slice(0, 10);
    return new BusError('invalid_input', `Unknown field ${unknown.map(quote).join(', ')}. ${known}`, {
      fields: unknown,
    });
  }
  const field = issue.path.join('.');
  // Not a refinement, since only `max` refuses a list before each of its items has made an issue.
  if (field === 'to' && issue.code === 'too_big' && issue.origin === 'array') {
    const message = `The field "to" names more than ${issue.maximum} recipients; send it in several parts.`;
    return new BusError('too_many_recipients', message, { field });
  }
  const ownCode = issue.code === 'custom' ? (issue.params?.code as ErrorCode | undefined) : CHOICE_CODES[field];
  const subject = field === '' ? 'The input' : `The field ${quote(field)}`;
  return new BusError(ownCode ?? 'invalid_input', `${subject} ${describe(issue)}.`, { field });
}

function describe(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return 'is missing';
      return `must be ${issue.expected === 'int' ? 'a whole number' : `of type ${issue.expected}`}`;
    case 'invalid_value':
      // An object may have a key named toString.
      if (typeof issue.input === 'object' && issue.input !== null) return `must be one of ${issue.values.join(', ')}`;
      return `cannot be ${quote(String(issue.input))}. Use one of ${issue.values.join(', ')}`;
    case 'too_small':
      return issue.origin === 'number' ? `must be at least ${issue.minimum}` : 'is empty';
    case 'too_big':
      if (issue.origin === 'string') return `is longer than ${issue.maximum} characters`;
      return issue.origin === 'array' ? `has more than ${issue.maximum} items` : `must be at most ${issue.maximum}`;
    default:
      return issue.message;
  }
}
