import type { Message, MessageSummary } from '@crewline/protocol/wire';
import * as z from 'zod';
import { cutToFit, fitPage } from '../text/budget.ts';
import { Fence, headingOf, textOf } from '../text/peer-text.ts';
import { defineTool } from './tool.ts';

const EXCERPT_BYTES = 2000;

function list<M extends MessageSummary>(messages: M[], textFor: (message: M) => string): string {
  const fence = new Fence();
  const entries = messages.map((message) => {
    const text = textFor(message);
    const excerpt = cutToFit(text, EXCERPT_BYTES);
    const note = excerpt === text ? '' : `\nCut short: call inbox with id "${message.shortId}" for all of it.`;
    return `${headingOf(message)}\n${fence.around(excerpt)}${note}`;
  });
  return [fence.legend, ...entries].join('\n\n');
}

export const thread = defineTool({
  name: 'thread',
  description: "A message's whole thread, oldest first. Marks nothing.",
  readOnly: true,
  input: { id: z.string(), cursor: z.string().optional() },
  async run(input, { bus, options }) {
    const text = await fitPage(
      32,
      (limit) => bus.thread({ ...input, limit }, options),
      ({ messages }) => list<Message>(messages, textOf),
    );
    return { text };
  },
});

export const search = defineTool({
  name: 'search',
  description: "Find your own and your project's mail by its words. `inbox` with an id shows a hit whole.",
  readOnly: true,
  input: { query: z.string(), from: z.string().optional(), cursor: z.string().optional() },
  async run(input, { bus, options }) {
    const text = await fitPage(
      16,
      (limit) => bus.search({ ...input, limit }, options),
      ({ messages }) =>
        messages.length === 0
          ? 'No message holds all of those words.'
          : list(messages, ({ subject, preview }) => `${subject}\n${preview}`.trim()),
    );
    return { text };
  },
});
