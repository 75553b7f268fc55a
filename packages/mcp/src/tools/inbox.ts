import type { Message, MessageSummary } from '@crewline/protocol/wire';
import * as z from 'zod';
import { defineTool, MAX_WAIT_SECONDS, waitSeconds, type ToolContext, type ToolResult } from './tool.ts';

/** More than can fit in a result. */
const CANDIDATES = 60;

export const inbox = defineTool({
  name: 'inbox',
  description: 'Read your unread mail, urgent first. What it shows becomes read.',
  input: {
    wait: z.number().optional().describe(`Seconds to wait while there is none, at most ${MAX_WAIT_SECONDS}`),
    limit: z.number().optional(),
    id: z.string().optional().describe('Show this one message, even if read before'),
    offset: z.number().optional().describe('With id: where to go on in a long message'),
  },
  fieldNames: { 'ids.0': 'id' },
  async run({ wait, limit = CANDIDATES, id, offset }, context) {
    const { bus, options, reader } = context;
    if (id !== undefined) {
      const { messages, unread } = await bus.messages({ ids: [id] }, options);
      return present(messages, unread, context, offset === undefined ? 0 : Math.max(0, Math.floor(offset)));
    }

    const query = {
      order: 'priority',
      wait: waitSeconds(wait),
      limit: Math.min(limit, CANDIDATES),
    } as const;
    const { messages, unread } = await bus.inbox(query, options);
    // A long message that was begun and left must not hold up the mail behind it.
    const rank = ({ id }: MessageSummary): number => Number(reader.hasBegun(id));
    return present(
      messages.toSorted((a, b) => rank(a) - rank(b)),
      unread,
      context,
    );
  },
});

/** Shows as many of these as fit, and says how much unread mail that leaves. */
export async function present(
  messages: MessageSummary[],
  unread: number,
  context: ToolContext,
  offset?: number,
): Promise<ToolResult> {
  const senders = await context.senders.of(messages, context.options);
  const { text, shown } = await context.reader.layOut(withBodies(messages, context), senders, offset);
  if (shown.length === 0)
    return { text: messages.length > 0 ? 'Your unread mail is in the result of another call.' : 'No unread mail.' };
  if (context.isSubagent)
    return { text: `${text}\n\nThis stays unread, for the conversation that started you.`, shown };
  const left = unread - context.reader.completedBy(shown).length;
  return { text: `${text}\n\n${left > 0 ? `${left} still unread: call inbox again.` : 'No more unread mail.'}`, shown };
}

async function* withBodies(summaries: MessageSummary[], { bus, options }: ToolContext): AsyncIterable<Message> {
  for (const summary of summaries) {
    if (summary.body !== undefined) yield { ...summary, body: summary.body };
    else yield* (await bus.messages({ ids: [summary.id] }, options)).messages;
  }
}
