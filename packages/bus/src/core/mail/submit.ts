import { isEvent, OPERATOR, type Output } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import type { Batch, Plan } from '../../engine/batch.ts';
import { once } from '../../engine/once.ts';
import { canManage } from '../access/owners.ts';
import { sharedWith } from '../access/visibility.ts';
import { identifySender, type Sender } from '../agents/actor.ts';
import { putAgent } from '../agents/agent-record.ts';
import { afterPersonSpoke } from '../attention/budget.ts';
import { outlookOf } from '../attention/outlook.ts';
import { refusePrunedMessage } from '../events/refuse-pruned.ts';
import type { Call, Runtime } from '../runtime.ts';
import { ACTIVITY_REFRESH_MS } from '../status/activity.ts';
import type { Composed } from './compose.ts';
import { describeDeliveries } from './delivery-record.ts';
import { findMessage } from './find-message.ts';
import { toSummary } from './message-record.ts';

interface Submission {
  request: unknown;
  /** Names that are likely to be aliases. */
  targets: readonly string[];
  decide: (batch: Batch, sender: Sender) => Promise<Plan<Composed>>;
}

export function envelopeFrom(sender: Sender): { from: string; fromProject: string | null } {
  return { from: sender.alias, fromProject: sender.kind === 'agent' ? sharedWith(sender.agent) : null };
}

/** What sending and replying share: knowing the sender, storing once for each key, and telling the sender the truth. */
export function submitMessage(
  runtime: Runtime,
  { caller, key }: Call,
  { request, targets, decide }: Submission,
): Promise<Output<'send'>> {
  const likelySender = caller.agent ?? caller.grant?.alias ?? OPERATOR;
  return runtime.write(
    async (batch) => {
      const sender = await identifySender(batch, caller);
      const { changes, result } = await once(batch, {
        caller: sender.alias,
        key,
        // The same label, typed by the operator in another project's folder, is another request.
        request:
          'folder' in sender && (await batch.agents(targets)).length < targets.length
            ? [request, sender.folder?.key]
            : request,
        decide: async () => noteSender(batch, await decide(batch, sender), sender),
        outcomeOf: ({ message }) => message.id,
        recall: (id) => recall(batch, id),
      });
      const recipients = await batch.agents(result.message.to);
      const { message, duplicate, warnings, quietFor } = result;
      const { from, priority } = message;
      const deliveries = result.deliveries.map((delivery, index) =>
        Object.assign(
          delivery,
          outlookOf(runtime, recipients[index] as AgentRecord, { from, priority, quietFor }, batch.now),
        ),
      );
      return { changes, result: { message, deliveries, duplicate, warnings } };
    },
    { aliases: [likelySender, ...targets], key: key === undefined ? undefined : { caller: likelySender, key } },
  );
}

async function noteSender(batch: Batch, plan: Plan<Composed>, sender: Sender): Promise<Plan<Composed>> {
  const { changes, result } = plan;
  if (sender.kind === 'outsider') {
    changes.push({ type: 'add-outside-sender', alias: sender.alias });
    if (!sender.allowedProjects)
      result.warnings.push(`${sender.alias} has not joined, so nobody can reply to this message.`);
  } else if (sender.kind !== 'agent') {
    for (const agent of await batch.agents(result.message.to)) {
      if (agent.attention.wakesWithoutPerson > 0 && canManage(sender, agent))
        changes.push(putAgent({ ...agent, attention: afterPersonSpoke(agent.attention) }));
    }
  } else {
    const { agent } = sender;
    if (batch.now - (agent.lastActiveAt ?? 0) >= ACTIVITY_REFRESH_MS)
      changes.push(putAgent({ ...agent, lastActiveAt: batch.now }));
    if (agent.presence === 'departed') {
      result.warnings.push(
        `${agent.alias} has left, so its label and groups reach it no more. Join again to come back.`,
      );
    }
  }
  return plan;
}

export async function recall(batch: Batch, id: string): Promise<Composed> {
  await refusePrunedMessage(batch, id);
  const message = await findMessage(batch, id, undefined);
  const [sent] = await batch.read((store) => store.readJournal(message.position - 1, 1));
  return {
    quietFor: isEvent(sent, 'message') ? sent.quietFor : undefined,
    message: toSummary(message),
    deliveries: await describeDeliveries(batch, message),
    duplicate: true,
    warnings: [],
  };
}
