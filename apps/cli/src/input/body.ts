import { BusError } from '@crewline/protocol/wire';
import type { Command } from 'commander';
import { readText, readTyped } from './read-text.ts';

export interface BodyOptions {
  body?: string;
  file?: string;
}

/** The three ways to give the body of a message or a task. */
export function addBodyOptions<C extends Command>(command: C): C {
  return command
    .argument('[body]', 'the text, in Markdown; - reads standard input')
    .option('--body <text>', 'the same, as a flag')
    .option('-f, --file <path>', 'read the body from this file');
}

/** Standard input is never read unasked: in an agent's shell it may stay open for ever. */
export async function readBody(argument: string | undefined, { body, file }: BodyOptions): Promise<string | undefined> {
  const ways = { 'a body': argument, '--body': body, '--file': file };
  const [first, second] = Object.entries(ways).filter(([, value]) => value !== undefined);
  if (first && second)
    throw new BusError('bad_usage', `There is both ${first[0]} and ${second[0]}. Give only one of them.`);
  return file === undefined ? readTyped(argument ?? body) : readText(file);
}
