import type { Header, Kind } from '@crewline/format';
import { BUS_SENDER, BusError, quote, type Output, type ParsedInput } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import { abridged, hasLongBody } from '../../engine/once.ts';
import type { View } from '../../engine/view.ts';
import { checkCall } from '../access/edges.ts';
import { checkAgent } from '../access/project-scope.ts';
import { audienceOf } from '../access/visibility.ts';
import { quietAmong } from '../access/wakers.ts';
import { isHumanActor, type Sender } from '../agents/actor.ts';
import type { Call, Runtime } from '../runtime.ts';
import { checkRecipientCount } from '../targets/resolve-targets.ts';
import { planMessage } from './compose.ts';
import { findDelivery, updateDelivery } from './delivery-record.ts';
import { findMessage } from './find-message.ts';
import { envelopeFrom, submitMessage } from './submit.ts';

const MAX_REPLY_REFS = 10;

const ANSWER_KINDS: Partial<Record<Kind, Kind>> = { question: 'answer', review_request: 'review_response' };

export async function reply(runtime: Runtime, input: ParsedInput<'reply'>, call: Call): Promise<Output<'reply'>> {
  return submitMessage(runtime, call, {
    request: ['reply', hasLongBody(input) ? await abridged(input) : input],
    targets: [],
    async decide(batch, sender) {
      const original = await findMessage(batch, input.id, await audienceOf(batch, sender));
      const { header } = original;
      const recipients = await recipientsOf(batch, header, sender, input.all);
      const others = input.all && header.to.length > 1 ? recipients.filter(({ alias }) => alias !== header.from) : [];
      const quietFor = await quietAmong(batch, sender.alias, others);
      const refs = refsOfReply(header);
      const plan = planMessage(
        batch,
        { ...envelopeFrom(sender), recipients, thread: header.thread, refs, quietFor },
        { ...input, subject: input.subject ?? subjectOf(header), kind: input.kind ?? kindOf(header) },
      );

      if (header.replyTo !== undefined && header.from !== sender.alias)
        plan.result.warnings.push(
          `That came from another AMQ session or project, which this reply does not reach. It goes to ${header.from} here.`,
        );

      // Answering does not make it read: only being shown does.
      const delivery = await findDelivery(batch, sender.alias, original);
      if (delivery?.answeredAt === null) {
        const answered = { ...delivery, answeredAt: batch.now, answerId: plan.result.message.id };
        plan.changes.push(updateDelivery(original, answered, 'delivery.answered'));
      }
      return plan;
    },
  });
}

export function unanswerable(sender: string): BusError {
  const cause =
    sender === BUS_SENDER
      ? 'That is a notice from the bus itself, which takes no replies.'
      : `${quote(sender)} sent that without joining, and has no inbox for a reply.`;
  return new BusError('unanswerable', `${cause} Send a new message to an agent or to user instead.`, { from: sender });
}

/** The first message and the latest few, as in mail's References, so that a long exchange does not grow as its square. */
function refsOfReply({ id, refs = [] }: Header): string[] {
  return [...refs, id].toSpliced(1, Math.max(0, refs.length + 1 - MAX_REPLY_REFS));
}

function subjectOf({ subject = '' }: Header): string {
  if (subject === '') return 'Re: (no subject)';
  return /^re:/i.test(subject) ? subject : `Re: ${subject}`;
}

function kindOf({ kind }: Header): Kind | undefined {
  return kind && (ANSWER_KINDS[kind] ?? kind);
}

async function recipientsOf(
  view: View,
  { id, from, to }: Header,
  sender: Sender,
  all: boolean,
): Promise<AgentRecord[]> {
  const isOwn = from === sender.alias;
  if (!isOwn && !to.includes(sender.alias) && !isHumanActor(sender)) {
    throw new BusError(
      'not_a_recipient',
      `${sender.alias} neither sent nor got that message. Send a new one to ${from} instead.`,
      {
        id,
      },
    );
  }
  if (!isOwn && !(await view.agent(from))) throw unanswerable(from);

  const others = [...new Set([from, ...to])].filter((alias) => alias !== sender.alias);
  const aliases = all && others.length > 0 ? others : isOwn ? to.slice(0, 1) : [from];
  const recipients = await view.read((store) => store.findAgents(aliases));
  // A teammate may step into their project's mail, but that is no way to its sender.
  if (!isOwn && !to.includes(sender.alias))
    for (const agent of recipients) checkCall(sender, checkAgent(sender, agent));
  // A reply travels back to its sender against any edge, but not sideways to the others who got the message.
  return checkRecipientCount(
    recipients.map((agent) => (isOwn || agent.alias === from ? agent : checkCall(sender, checkAgent(sender, agent)))),
  );
}
