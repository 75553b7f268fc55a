import { groupBy } from '@crewline/helpers';
import { BusError, type Output, type ParsedInput } from '@crewline/protocol';
import type { AgentRecord, Change, MessageRecord } from '@crewline/store';
import type { Batch, Plan } from '../../engine/batch.ts';
import { refuseMember } from '../access/edges.ts';
import { takeReservations } from '../files/take-away.ts';
import { busNotice, listOf, MAX_LISTED } from '../mail/bus-notice.ts';
import { closePrompts, promptEvents } from '../prompts/prompt-record.ts';
import type { Call, Runtime } from '../runtime.ts';
import { withoutStall } from '../status/stall.ts';
import { leaveTasks } from '../tasks/take-back.ts';
import { isOffer } from '../tasks/task-record.ts';
import { asAgent, identify } from './actor.ts';
import { describeAgent, putAgent, withConnections } from './agent-record.ts';

/** The one way to depart. It gives up what it holds. Its mail is kept, and senders of the unread are told, without a wake. */
export async function planDeparture(batch: Batch, before: AgentRecord, why: string): Promise<Plan<AgentRecord>> {
  if (before.presence === 'departed') return { changes: [], result: before };
  const { alias, attention } = before;
  const abandoned = await abandonedBy(batch, before);

  const agent: AgentRecord = {
    ...withConnections(
      closePrompts(withoutStall(before, batch.now), () => true),
      [],
      batch.now,
    ),
    presence: 'departed',
    attention: { ...attention, abandonedUpTo: abandoned.upTo },
  };
  const connections = await batch.read((store) => store.listConnections(alias));
  const changes = [
    ...connections.map(({ id }): Change => ({ type: 'remove-connection', id })),
    ...promptEvents(before, agent, () => 'abandoned'),
    putAgent(agent, 'agent.left', why),
  ];
  if (before.runner) changes.push({ type: 'remove-token', hash: before.runner.tokenHash, event: undefined });
  changes.push(...(await leaveTasks(batch, alias, why)));
  changes.push(
    ...(await takeReservations(
      batch,
      await batch.read((store) => store.listReservations({ holder: alias })),
      'lapsed',
    )),
  );
  for (const [from, messages] of abandoned.bySender)
    changes.push(...(await tellSender(batch, from, alias, why, messages)));
  return { changes, result: agent };
}

/** The unread mail whose senders have not been told yet: for each sender, as much as a notice lists, oldest first. */
async function abandonedBy(
  batch: Batch,
  { alias, attention, crew }: AgentRecord,
): Promise<{ bySender: [string, MessageRecord[]][]; upTo: number }> {
  const unread = await batch.read((store) => store.listUnreadBySender(alias, attention.abandonedUpTo, MAX_LISTED + 1));
  // What becomes of an offered task, or of any task of a crew's member, has a notice of its own.
  const untold = unread
    .filter((message) => !isOffer(message))
    .filter(({ header }) => header.from !== alias && (!crew || header.context?.task === undefined));
  return {
    bySender: [...groupBy(untold, ({ header }) => header.from)],
    upTo: await batch.read((store) => store.lastPosition()),
  };
}

async function tellSender(
  batch: Batch,
  from: string,
  alias: string,
  why: string,
  messages: MessageRecord[],
): Promise<Change[]> {
  const sender = await batch.agent(from);
  if (!sender) return [];
  return busNotice(batch, sender, {
    subject: `${alias} left without reading your mail`,
    body: `${alias} is gone: ${why}. It has not read:\n\n${listOf(messages)}\n\nThat mail is kept in case it comes back.\n`,
    priority: 'low',
    about: messages.at(-1),
  });
}

export function leave(runtime: Runtime, _input: ParsedInput<'leave'>, { caller }: Call): Promise<Output<'leave'>> {
  return runtime.write(async (batch) => {
    const agent = asAgent(await identify(batch, caller), 'cannot leave');
    refuseMember(agent, 'leave. It ends when its process does');
    if (agent.amq?.linkedRoot)
      throw new BusError('alias_held', `${agent.alias} is AMQ's, and leaves when its root is unlinked.`);
    // Its conversation's next hook must not undo this.
    const quitting = { ...agent, session: agent.session && { ...agent.session, hasQuit: true } };
    const { changes, result } = await planDeparture(batch, quitting, 'it chose to leave');
    return { changes, result: await describeAgent(batch, result) };
  });
}
