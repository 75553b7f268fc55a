import { isSubagentCommand } from '@crewline/identity';
import type { Message } from '@crewline/protocol/wire';
import { addPageOptions, wholeNumber, type PageOptions } from '../input/options.ts';
import type { Output } from '../output/output.ts';
import { styled } from '../output/view.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import { markShown, unreadAmong } from '../program/mark-shown.ts';
import type { Session } from '../program/session.ts';
import { messageBlocks } from '../views/messages.ts';
import { moreHint } from '../views/page.ts';

export function addReadCommands(program: CrewlineCommand, session: Session): void {
  program
    .command('read')
    .description('show messages, and mark your own delivery of them read')
    .argument('[ids...]', 'default: the next unread')
    .option('-n, --limit <n>', 'without ids, this many unread (default: 1)', wholeNumber)
    .option('--raw', 'print each as the file that AMQ reads')
    .examples('read', 'read --limit 20', 'read 1f0c77a3 --raw > message.md')
    .action(async (ids: string[], { limit, raw }: { limit?: number; raw?: true }) => {
      const fetched = await session.bus.messages({ ids, limit });
      const { messages } = fetched;
      const unread = fetched.unread - (isSubagentCommand(session.env) ? 0 : unreadAmong(messages).length);
      await (raw ? showFiles(session, messages, unread) : showMessages(session, messages, unread));
      await markShown(session, messages);
    });

  addPageOptions(program.command('thread'))
    .description('show a thread, oldest first; marks nothing')
    .argument('<id>', "the thread's name, or any message in it")
    .examples('thread 1f0c77a3', 'thread p2p/ada__bo')
    .action(async (id: string, options: PageOptions) => {
      const page = await session.bus.thread({ ...options, id });
      await session.output.show(page, () => [...messageBlocks(page.messages), ...moreHint(page)]);
    });
}

function showMessages({ output }: Session, messages: Message[], unread: number): Promise<void> {
  return output.show({ messages, unread }, () => {
    if (messages.length === 0) return ['No unread mail.'];
    return [
      ...seeAgainLine(output, messages),
      ...messageBlocks(messages),
      ...(unread > 0 ? ['', styled('dim', `${unread} more unread.`)] : []),
    ];
  });
}

/** A pipe may end in `head`, which drops what this command takes to be shown. So the first line names all of it. */
function seeAgainLine(output: Output, messages: Message[]): string[] {
  const ids = unreadAmong(messages).map(({ shortId }) => shortId);
  if (output.isTerminal || ids.length === 0) return [];
  return [
    `To see ${ids.length === 1 ? 'this message' : `these ${ids.length} messages`} again: crewline read ${ids.join(' ')}`,
  ];
}

async function showFiles({ bus, output }: Session, messages: Message[], unread: number): Promise<void> {
  const withFiles: (Message & { raw: string })[] = [];
  for (const message of messages) withFiles.push({ ...message, raw: (await bus.messageFile({ id: message.id })).file });

  if (output.isJson) return output.json({ messages: withFiles, unread });
  if (messages.length === 0) return output.note('No unread mail.');
  const text = withFiles.map(({ raw }) => raw).join('');
  // The exact bytes go to a file or a pipe, and never to a terminal.
  return output.isTerminal ? output.print([{ margin: '', passage: text }]) : output.write(text);
}
