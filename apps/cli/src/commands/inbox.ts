import { BusError, type Input, type Output } from '@crewline/protocol/wire';
import { Option } from 'commander';
import { addFilterOptions, addPageOptions, type FilterOptions, type PageOptions } from '../input/options.ts';
import { holdFor, TIMEOUT, timeoutSeconds } from '../input/wait-options.ts';
import { styled, type Block } from '../output/view.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import { messageTable } from '../views/messages.ts';
import { moreHint } from '../views/page.ts';

interface InboxOptions extends FilterOptions, PageOptions {
  all?: true;
  read?: true;
}

export function addInboxCommands(program: CrewlineCommand, session: Session): void {
  const { output } = session;

  const inbox = program
    .command('inbox')
    .description('list unread mail; marks nothing')
    .argument('[target]', "somebody else's inbox")
    .option('-a, --all', 'read mail too, newest first')
    .addOption(new Option('--read', 'only read mail, newest first').conflicts('all'));
  addPageOptions(addFilterOptions(inbox))
    .examples('inbox', 'inbox bo --all --from ada --since 2h')
    .action(async (target: string | undefined, { all, read, ...query }: InboxOptions) => {
      const page = await session.bus.inbox({ ...query, target, status: all ? 'all' : read ? 'read' : 'unread' });
      await output.show(page, () => inboxView(page, all));
    });

  const wait = program
    .command('wait')
    .description('wait until there is unread mail, and list it; marks nothing')
    .option(...TIMEOUT);
  addFilterOptions(wait)
    .examples('wait --timeout 10m && crewline read', 'wait --from bo --kind answer')
    .action(async ({ timeout, ...filter }: FilterOptions & { timeout?: string }) => {
      const hasMail = ({ messages }: Output<'inbox'>): boolean => messages.length > 0;
      const waiting = holdFor(
        timeoutSeconds(timeout),
        (seconds) => session.bus.inbox({ ...filter, wait: seconds }),
        hasMail,
      );
      const page = await output.whileWaiting('Waiting for mail', waiting);
      if (!hasMail(page)) {
        const mail = Object.keys(filter).length > 0 ? 'matching mail' : 'mail';
        throw new BusError(
          'timed_out',
          `No ${mail} came for ${page.alias} within ${timeout ?? ''}. Wait again, or give a longer --timeout.`,
        );
      }
      await output.show(page, () => inboxView(page));
    });

  const search = program
    .command('search')
    .description('find mail that holds all of these words, best match first')
    .argument('<words...>', 'plain words; nothing in them is syntax')
    .option('--to <target>', 'only to this recipient')
    .option('--project <name>', "only this project's mail");
  addPageOptions(addFilterOptions(search))
    .examples('search token refresh', 'search migration --from bo --since 7d')
    .action(async (words: string[], options: Omit<Input<'search'>, 'query'>) => {
      const page = await session.bus.search({ ...options, query: words.join(' ') });
      await output.show(page, () =>
        page.messages.length === 0
          ? ['No message holds all of those words. Only letters and digits are searched.']
          : [messageTable(page.messages, { showsTo: true }), ...moreHint(page)],
      );
    });
}

function inboxView(page: Output<'inbox'>, showsState = false): Block[] {
  const { alias, unread, messages } = page;
  const count = `${unread === 0 ? 'No' : unread} unread for ${alias}.`;
  if (messages.length === 0) return [unread === 0 ? count : `Nothing matches. ${count}`];
  return [messageTable(messages, { showsState }), styled('dim', count), ...moreHint(page)];
}
