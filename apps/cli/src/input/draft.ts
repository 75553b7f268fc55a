import { KINDS } from '@crewline/format';
import { BusError, parseJson, quote, type Input } from '@crewline/protocol/wire';
import type { Command } from 'commander';
import { addBodyOptions, readBody, type BodyOptions } from './body.ts';
import { addSortingOptions, oneOf } from './options.ts';
import { readText } from './read-text.ts';

type Draft = Omit<Input<'reply'>, 'id' | 'all'>;

export interface DraftOptions extends BodyOptions, Pick<Draft, 'subject' | 'kind' | 'priority' | 'ack' | 'expires'> {
  label?: string[];
  context?: string;
}

/** The arguments and flags that `send` and `reply` share. The daemon checks their values. */
export function addDraftOptions<C extends Command>(command: C): C {
  return addSortingOptions(addBodyOptions(command))
    .option('-s, --subject <text>', 'one line for lists')
    .option('--kind <kind>', oneOf(KINDS))
    .option('--context <json>', 'a JSON object, or @FILE')
    .option('--ack', 'ask each recipient to acknowledge it')
    .option('--expires <duration>', 'be told if it is unread (with --ack: unacknowledged) by then');
}

export async function readDraft(argument: string | undefined, options: DraftOptions): Promise<Draft> {
  const { subject, kind, priority, ack, expires, label: labels, context } = options;
  const body = await readBody(argument, options);
  if (body === undefined)
    throw new BusError('blank_body', 'There is no body. Give the text, - for standard input, or --file PATH.');
  return {
    body,
    subject,
    kind,
    priority,
    labels,
    context: context === undefined ? undefined : await readContext(context),
    ack,
    expires,
  };
}

/** Such a number would reach the daemon as another, or as null. */
function refuseInexact(key: string, value: unknown): unknown {
  if (typeof value !== 'number' || Math.abs(value) <= Number.MAX_SAFE_INTEGER) return value;
  throw new Error(`the number at ${quote(key)} is too large to keep exactly, so write it as a string`);
}

async function readContext(given: string): Promise<Record<string, unknown>> {
  const text = given.startsWith('@') ? await readText(given.slice(1)) : given;
  try {
    return parseJson(text.trim(), { reviver: refuseInexact }) as Record<string, unknown>;
  } catch (error) {
    throw new BusError(
      'invalid_input',
      `--context cannot be read (${(error as Error).message}). Give an object such as '{"path": "src/a.ts"}'.`,
      {
        field: 'context',
      },
    );
  }
}
