import { OPERATOR, type Output } from '@crewline/protocol';
import { identifySender, type Sender } from '../agents/actor.ts';
import type { Batch } from '../engine/batch.ts';
import type { Plan } from '../engine/group-commit.ts';
import { once } from '../engine/once.ts';
import type { Call, Runtime } from '../engine/runtime.ts';
import { describeDeliveries } from './delivery-record.ts';
import { findMessage } from './find-message.ts';
import { toSummary } from './message-record.ts';

type Sent = Output<'send'>;

interface Submission {
  request: unknown;
  /** Names that are likely to be aliases. */
  targets: readonly string[];
  decide: (batch: Batch, sender: Sender) => Promise<Plan<Sent>>;
}

export function envelopeFrom(sender: Sender): { from: string; fromProject: string | null } {
  return { from: sender.alias, fromProject: sender.kind === 'agent' ? sender.agent.project : null };
}

/** What sending and replying share: knowing the sender, storing once for each key, and warning of a dead end. */
export function submitMessage(
  runtime: Runtime,
  { caller, key }: Call,
  { request, targets, decide }: Submission,
): Promise<Sent> {
  const likelySender = caller.agent ?? OPERATOR;
  return runtime.write(
    async (batch) => {
      const sender = await identifySender(batch, caller);
      return once(batch, {
        caller: sender.alias,
        key,
        request,
        decide: async () => noteSender(await decide(batch, sender), sender),
        outcomeOf: ({ message }) => message.id,
        recall: (id) => recall(batch, id),
      });
    },
    { aliases: [likelySender, ...targets], key: key === undefined ? undefined : { caller: likelySender, key } },
  );
}

function noteSender(plan: Plan<Sent>, sender: Sender): Plan<Sent> {
  if (sender.kind === 'outsider') {
    plan.changes.push({ type: 'add-outside-sender', alias: sender.alias });
    plan.result.warnings.push(`${sender.alias} has not joined, so nobody can reply to this message.`);
  }
  if (sender.kind === 'agent' && sender.agent.presence === 'departed') {
    plan.result.warnings.push(
      `${sender.alias} has left, so its label and groups reach it no more. Join again to come back.`,
    );
  }
  return plan;
}

async function recall(batch: Batch, id: string): Promise<Sent> {
  const message = await findMessage(batch, id, undefined);
  return {
    message: toSummary(message),
    deliveries: await describeDeliveries(batch, message),
    duplicate: true,
    warnings: [],
  };
}
