import type { Environment } from '@crewline/home';
import { parseDuration, type Bus } from '@crewline/protocol/wire';
import type { Command } from 'commander';
import { splitAtLastItem } from '../input/list-items.ts';
import { findSlot, type Offer } from './find-slot.ts';
import { sourceOf } from './placeholders.ts';
import { readLine, type Line } from './read-line.ts';
import type { Shell } from './scripts.ts';
import { spellOffers } from './spell-offers.ts';

const TIMEOUT = '1s';

/** What a shell's script is told for the line in the environment. */
export async function answerTab(program: Command, shell: Shell, env: Environment, connect: () => Bus): Promise<string> {
  const text = env.CREWLINE_TAB_LINE ?? '';
  const line = readLine(text, shell);
  const found = await findOffers(program, line, env, connect);
  if (typeof found === 'string') return `${found}\n`;
  const matching = new Map(found.filter(({ value }) => value.startsWith(line.word)).map((each) => [each.value, each]));
  return ['values', ...spellOffers([...matching.values()], shell, text, env.CREWLINE_TAB_WORD ?? ''), ''].join('\n');
}

async function findOffers(
  program: Command,
  { args, word, isRedirected }: Line,
  env: Environment,
  connect: () => Bus,
): Promise<'files' | 'folders' | Offer[]> {
  if (isRedirected) return 'files';
  const slot = findSlot(program, args, word);
  if (Array.isArray(slot)) return slot;
  const { source, isList } = sourceOf(slot);
  if (typeof source === 'string') return source;

  const offers: Offer[] =
    typeof source === 'function'
      ? await orNothing(() => source(connect(), slot.given), env)
      : source.map((value) => ({ value }));
  const [earlier] = isList ? splitAtLastItem(word.slice(slot.lead.length)) : [''];
  const named = earlier.split(',');
  // A leading dash would make a label a flag, and fish leaves a leading tilde to be expanded. `project:label` remains.
  return offers
    .filter(({ value }) => !named.includes(value) && !/^[-~]/.test(value))
    .map(({ value, about }) => ({ value: slot.lead + earlier + value, about }));
}

/** A prompt is no place for an error or a long wait. The command itself will say what is wrong with the bus. */
async function orNothing(look: () => Promise<Offer[]>, env: Environment): Promise<Offer[]> {
  let timer: NodeJS.Timeout | undefined;
  try {
    const timeoutMs = parseDuration(env.CREWLINE_COMPLETION_TIMEOUT || TIMEOUT);
    return await Promise.race([
      look(),
      new Promise<Offer[]>((resolve) => (timer = setTimeout(resolve, timeoutMs, []))),
    ]);
  } catch {
    return [];
  } finally {
    clearTimeout(timer);
  }
}
