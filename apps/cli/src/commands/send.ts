import { BusError, toBusError, type Message, type Output } from '@crewline/protocol/wire';
import { Option, type Command } from 'commander';
import { addDraftOptions, readDraft, type DraftOptions } from '../input/draft.ts';
import { addKeyOption, collectList, splitList } from '../input/options.ts';
import { readText } from '../input/read-text.ts';
import { holdFor, TIMEOUT, timeoutSeconds } from '../input/wait-options.ts';
import { styled, type Block } from '../output/view.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import { markShown } from '../program/mark-shown.ts';
import type { Session } from '../program/session.ts';
import { outlookLines, recipientSpans } from '../views/deliveries.ts';
import { messageBlocks } from '../views/messages.ts';

type Sent = Output<'send'>;
type Outcome = 'read' | 'ack' | 'reply';

interface DeliveryOptions extends DraftOptions {
  key?: string;
  wait?: Outcome;
  timeout?: string;
}

interface SendOptions extends DeliveryOptions {
  thread?: string;
  ref?: string[];
  project?: string;
  raw?: string;
}

const PARTICIPLES: Record<Outcome, string> = { read: 'read', ack: 'acknowledged', reply: 'answered' };

export function addSendCommands(program: CrewlineCommand, session: Session): void {
  const send = program
    .command('send')
    .description('send a message to aliases, labels and groups')
    .argument('[targets]', 'with commas between: an alias, LABEL, PROJECT:LABEL, @all, @ROLE or PROJECT:@ROLE');
  addDeliveryOptions(addDraftOptions(send))
    .option('--thread <name>', "put it in this thread, or in this message's")
    .option('--ref <ids>', 'related messages; repeat it or use commas', collectList)
    .option('--project <name>', 'read bare labels and groups in this project')
    .option('--raw <file>', 'send this message file as it stands, with no targets or body; - reads standard input')
    .examples(
      'send bo "Is the schema final?" --kind question --wait reply --timeout 10m',
      'send @reviewer,shop:api --file notes.md --ack --expires 2h',
    )
    .action((targets: string | undefined, body: string | undefined, options: SendOptions) => {
      const { thread, ref: refs, project, key, raw } = options;
      if (raw !== undefined) return sendRaw(session, raw, targets, options);
      if (targets === undefined)
        throw new BusError('bad_usage', "Missing required argument 'targets'. See: crewline send --help");
      return deliver(session, options, async () =>
        session.bus.send({ ...(await draftOf(body, options)), to: splitList(targets), thread, refs, project }, { key }),
      );
    });

  const reply = program.command('reply').description('answer a message in its thread').argument('<id>', 'the message');
  addDeliveryOptions(addDraftOptions(reply))
    .option('-a, --all', 'also to its other recipients')
    .examples('reply 1f0c77a3 "Yes, since this morning."', 'reply 1f0c77a3 --all - < review.md')
    .action((id: string, body: string | undefined, options: DeliveryOptions & { all?: true }) =>
      deliver(session, options, async () =>
        session.bus.reply({ ...(await draftOf(body, options)), id, all: options.all }, { key: options.key }),
      ),
    );
}

function addDeliveryOptions<C extends Command>(command: C): C {
  return addKeyOption(command, 'message')
    .addOption(
      new Option('--wait <outcome>', 'wait until every recipient has got that far').choices(Object.keys(PARTICIPLES)),
    )
    .option(...TIMEOUT);
}

function draftOf(body: string | undefined, options: DeliveryOptions): ReturnType<typeof readDraft> {
  // Nobody would think to acknowledge a message that does not ask for it.
  return readDraft(body, options.wait === 'ack' ? { ...options, ack: true } : options);
}

function sendRaw(session: Session, file: string, targets: string | undefined, options: SendOptions): Promise<void> {
  const isAlone = Object.keys(options).every((flag) => ['raw', 'key', 'wait', 'timeout'].includes(flag));
  if (targets !== undefined || !isAlone)
    throw new BusError('bad_usage', 'With --raw the file says it all. Give no targets, body or other fields.');
  return deliver(session, options, async () =>
    session.bus.sendFile({ file: await readText(file) }, { key: options.key }),
  );
}

async function deliver(session: Session, options: DeliveryOptions, submit: () => Promise<Sent>): Promise<void> {
  const { wait, timeout } = options;
  if (timeout !== undefined && wait === undefined)
    throw new BusError('bad_usage', '--timeout limits --wait. Add --wait read, ack or reply.');
  const seconds = timeoutSeconds(timeout);
  // Only a member has an inbox for the reply, and that is better learnt before sending.
  if (wait === 'reply') await session.bus.whoami({});
  const sent = await submit();

  try {
    await report(session, sent, wait, seconds);
  } catch (error) {
    // Whatever fails from here on must not read as "not sent".
    const { code, message: cause, details } = toBusError(error);
    const { message } = sent;
    throw new BusError(code, `The message was sent as ${message.shortId}, so do not send it again. ${cause}`, {
      ...details,
      message,
    });
  }
}

async function report(session: Session, sent: Sent, wait: Outcome | undefined, seconds: number): Promise<void> {
  const { output } = session;
  if (!output.isJson) await output.print([sentLine(sent), ...outlookLines(sent.deliveries)]);
  await output.warn(sent.warnings);
  if (wait !== undefined) await awaitOutcome(session, sent, wait, seconds);
  else if (output.isJson) await output.json(sent);
}

function sentLine({ message, deliveries, duplicate }: Sent): Block {
  return [
    duplicate ? 'Already sent ' : 'Sent ',
    styled('cyan', message.shortId),
    ' to ',
    ...recipientSpans(deliveries),
  ];
}

async function awaitOutcome(session: Session, sent: Sent, until: Outcome, seconds: number): Promise<void> {
  const { bus, output } = session;
  const { message } = sent;
  const hasLapsed = ({ pending, deliveries }: Output<'receipts'>): boolean =>
    deliveries.every(({ alias, lapsedAt }) => lapsedAt !== null || !pending.includes(alias));

  const waiting = holdFor(seconds, (wait) => bus.receipts({ id: message.id, until, wait }), hasLapsed);
  const receipts = await output.whileWaiting(`Waiting for it to be ${PARTICIPLES[until]}`, waiting);
  const { deliveries, pending } = receipts;
  if (pending.length > 0) {
    const [code, when] = hasLapsed(receipts)
      ? (['lapsed', 'before it expired'] as const)
      : (['timed_out', 'in time'] as const);
    const sentence = `It was not ${PARTICIPLES[until]} by ${pending.join(', ')} ${when}. Follow it with: crewline receipts ${message.shortId}`;
    throw new BusError(code, sentence, { deliveries, pending });
  }

  // One at a time, since together they may be more than an answer holds.
  const replies: Message[] = [];
  for (const { answer } of deliveries) {
    if (until === 'reply' && answer !== null) replies.push(...(await bus.messages({ ids: [answer] })).messages);
  }
  await output.show({ ...sent, deliveries, replies }, () =>
    replies.length > 0 ? messageBlocks(replies) : [['Now: ', ...recipientSpans(deliveries)]],
  );
  await markShown(session, replies);
}
