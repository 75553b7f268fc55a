import type { Message, MessageSummary, Relations } from '@crewline/protocol/wire';
import * as z from 'zod';
import { cutToFit, fitPage } from '../text/budget.ts';
import { Fence, headingOf, textOf } from '../text/peer-text.ts';
import { defineTool, type ToolContext } from './tool.ts';

const EXCERPT_BYTES = 2000;

interface Found<M> {
  messages: M[];
  senders: Relations;
}

async function withSenders<P extends { messages: MessageSummary[] }>(
  page: P,
  { senders, options }: ToolContext,
): Promise<P & { senders: Relations }> {
  return { ...page, senders: await senders.of(page.messages, options) };
}

function list<M extends MessageSummary>({ messages, senders }: Found<M>, textFor: (message: M) => string): string {
  const fence = new Fence();
  const entries = messages.map((message) => {
    const text = textFor(message);
    const excerpt = cutToFit(text, EXCERPT_BYTES);
    const note = excerpt === text ? '' : `\nCut short: call inbox with id "${message.shortId}" for all of it.`;
    return `${headingOf(message, senders)}\n${fence.around(excerpt)}${note}`;
  });
  return [fence.legendFor(senders), ...entries].join('\n\n');
}

export const thread = defineTool({
  name: 'thread',
  description: "A message's whole thread, oldest first. Marks nothing.",
  readOnly: true,
  input: { id: z.string(), cursor: z.string().optional() },
  async run(input, context) {
    const { bus, options } = context;
    const text = await fitPage(
      32,
      async (limit) => withSenders(await bus.thread({ ...input, limit }, options), context),
      (found) => list<Message>(found, textOf),
    );
    return { text };
  },
});

export const search = defineTool({
  name: 'search',
  description: "Find your own and your project's mail by its words. `inbox` with an id shows a hit whole.",
  readOnly: true,
  input: { query: z.string(), from: z.string().optional(), cursor: z.string().optional() },
  async run(input, context) {
    const { bus, options } = context;
    const text = await fitPage(
      16,
      async (limit) => withSenders(await bus.search({ ...input, limit }, options), context),
      (found) =>
        found.messages.length === 0
          ? 'No message holds all of those words.'
          : list(found, ({ subject, preview }) => `${subject}\n${preview}`.trim()),
    );
    return { text };
  },
});
