import { KINDS, PRIORITIES } from '@crewline/format';
import { toBusError, type Output } from '@crewline/protocol/wire';
import * as z from 'zod';
import { describeDeliveries } from '../text/deliveries.ts';
import { present } from './inbox.ts';
import { defineTool, MAX_WAIT_SECONDS, waitSeconds, type ToolContext, type ToolResult } from './tool.ts';

const ANSWERS_AT_ONCE = 3;

const draft = {
  body: z.string().describe('Markdown'),
  priority: z.enum(PRIORITIES).optional(),
  key: z.string().optional().describe('Sending again with the same key makes no second copy'),
  wait: z.enum(['read', 'ack', 'reply']).optional().describe('Wait for this; a reply is returned'),
  timeout: z.number().optional().describe(`Seconds, at most ${MAX_WAIT_SECONDS}`),
};

interface Waiting {
  wait: z.output<typeof draft.wait>;
  timeout: number | undefined;
}

export const send = defineTool({
  name: 'send',
  description: 'Send a message. It reaches every target, or fails and reaches none.',
  input: {
    to: z.array(z.string()).describe('Aliases, labels, project:label, @all, @ROLE or user'),
    ...draft,
    subject: z.string().optional(),
    kind: z.enum(KINDS).optional(),
    labels: z.array(z.string()).optional(),
    thread: z.string().optional(),
    ack: z.boolean().optional().describe('Ask for an ack'),
    expires: z.string().optional().describe('Such as 10m: you are told if it is unread by then'),
  },
  async run({ wait, timeout, key, ...message }, context) {
    const ack = message.ack ?? (wait === 'ack' || undefined);
    return report(await context.bus.send({ ...message, ack }, { ...context.options, key }), { wait, timeout }, context);
  },
});

export const reply = defineTool({
  name: 'reply',
  description: "Answer a message's sender, in its thread.",
  input: { id: z.string(), ...draft, all: z.boolean().optional().describe('Also its other recipients') },
  async run({ wait, timeout, key, ...message }, context) {
    const ack = wait === 'ack' || undefined;
    return report(
      await context.bus.reply({ ...message, ack }, { ...context.options, key }),
      { wait, timeout },
      context,
    );
  },
});

async function report(
  sent: Output<'send'>,
  { wait: until, timeout }: Waiting,
  context: ToolContext,
): Promise<ToolResult> {
  const { id, shortId } = sent.message;
  const lead = [`${sent.duplicate ? 'Already sent' : 'Sent'} as ${shortId}.`, ...sent.warnings].join(' ');
  if (until === undefined) {
    const unheeded = timeout === undefined ? '' : '\nIt did not wait, since `timeout` needs `wait`.';
    return { text: `${lead}\n${describeDeliveries(sent.deliveries)}${unheeded}` };
  }

  const { bus, options } = context;
  try {
    const wait = waitSeconds(timeout ?? MAX_WAIT_SECONDS);
    const { deliveries, pending } = await bus.receipts({ id, until, wait }, options);
    const advice =
      pending.length > 0
        ? `\nNo ${until} from ${pending.length} yet. Do not send it again: check \`inbox\` or \`receipts\` later.`
        : '';
    const text = `${lead}\n${describeDeliveries(deliveries)}${advice}`;
    const ids = until === 'reply' ? deliveries.flatMap(({ answer }) => answer ?? []).slice(0, ANSWERS_AT_ONCE) : [];
    if (ids.length === 0) return { text };

    const { messages, unread } = await bus.messages({ ids }, options);
    const answers = await present(messages, unread, context);
    return { ...answers, text: `${text}\n\n${answers.text}` };
  } catch (error) {
    // An error result would read as "not sent".
    return {
      text: `${lead} Waiting failed: ${toBusError(error).message} Do not send it again: check \`inbox\` later.`,
    };
  }
}
