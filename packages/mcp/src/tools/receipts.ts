import * as z from 'zod';
import { describeDeliveries } from '../text/deliveries.ts';
import { defineTool } from './tool.ts';

export const ack = defineTool({
  name: 'ack',
  description: 'Acknowledge a message that asks for it, without writing a reply.',
  input: { id: z.string() },
  async run(input, { bus, options }) {
    const { message } = await bus.ack(input, options);
    return { text: `Acknowledged ${message.shortId}.` };
  },
});

export const receipts = defineTool({
  name: 'receipts',
  description: 'Whether each recipient has read, acknowledged or answered a message.',
  readOnly: true,
  input: { id: z.string() },
  async run(input, { bus, options }) {
    return { text: describeDeliveries((await bus.receipts(input, options)).deliveries) };
  },
});
