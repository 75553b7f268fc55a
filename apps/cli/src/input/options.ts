import { KINDS, PRIORITIES } from '@crewline/format';
import { LIMITS, type Input } from '@crewline/protocol/wire';
import { InvalidArgumentError, type Command } from 'commander';

export type PageOptions = Pick<Input<'inbox'>, 'limit' | 'cursor'>;
export type FilterOptions = Pick<Input<'inbox'>, 'from' | 'kind' | 'priority' | 'label' | 'thread' | 'since'>;

export function wholeNumber(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

/** An empty item stays, for the daemon to refuse: it is what an unset variable in "$A,$B" leaves. */
export function splitList(text: string): string[] {
  return text.split(',').map((item) => item.trim());
}

export function collectList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...splitList(text)];
}

/** For help alone. The daemon checks these values, so that every client gets the same error. */
export function oneOf(values: readonly string[]): string {
  return `one of ${values.join(', ')}`;
}

/** What a message or a task is later ordered and filtered by. */
export function addSortingOptions<C extends Command>(command: C): C {
  return command
    .option('--priority <priority>', oneOf(PRIORITIES))
    .option('--label <labels>', 'tags; repeat it or use commas', collectList);
}

export function addKeyOption<C extends Command>(command: C, made: string): C {
  return command.option('--key <key>', `doing this again with the same key makes no second ${made}`);
}

export function addPageOptions<C extends Command>(command: C): C {
  return command
    .option('-n, --limit <n>', `at most this many (default: ${LIMITS.pageSize})`, wholeNumber)
    .option('--cursor <cursor>', 'go on where the page before ended');
}

export function addFilterOptions<C extends Command>(command: C): C {
  return command
    .option('--from <target>', 'only from this sender')
    .option('--kind <kind>', `only ${KINDS.join(', ')}`)
    .option('--priority <priority>', `only ${PRIORITIES.join(', ')}`)
    .option('--label <label>', 'only with this tag')
    .option('--thread <id>', 'only in this thread')
    .option('--since <duration>', 'only as recent as this');
}
