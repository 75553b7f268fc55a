import { BusError, quote, type AmqLink, type SeenHandle } from '@crewline/protocol';
import type { AgentRecord, Change, LinkRecord } from '@crewline/store';
import { putAgent } from '../../core/agents/agent-record.ts';
import type { Batch } from '../../engine/batch.ts';
import { toTime } from '../../engine/clock.ts';
import type { View } from '../../engine/view.ts';
import { agentOfHandle, matchHandles, type Match, type Pair } from './handles.ts';

export async function findLink(view: View, root: string): Promise<LinkRecord> {
  const links = await view.read((store) => store.listLinks());
  const link = links.find((known) => known.root === root);
  if (link) return link;
  const candidates = links.map((known) => known.root);
  const known = candidates.length > 0 ? `These are: ${candidates.join(', ')}.` : 'No root is.';
  throw new BusError('unknown_link', `${quote(root)} is not linked. ${known}`, { candidates });
}

export async function describeLink(view: View, link: LinkRecord): Promise<AmqLink> {
  const { root, project, handles, mailboxes, problems } = link;
  return {
    root,
    project,
    handles,
    mailboxes,
    problems,
    backlog: await view.read((store) => store.countCrossings(root)),
  };
}

/** What somebody on the bus is called in the root. A sender without a mailbox must not pass for one of AMQ's. */
export function handleIn({ handles, mailboxes }: LinkRecord, alias: string): string {
  const pairs: Pair[] = [...handles, ...mailboxes];
  let handle = pairs.find((pair) => pair.alias === alias)?.handle;
  if (handle !== undefined) return handle;
  for (handle = alias; pairs.some((pair) => pair.handle === handle);) handle += '-bus';
  return handle;
}

/** The agents of the bus that AMQ may call, and that have no mailbox in the root yet. */
export async function newcomersTo(view: View, { mailboxes }: LinkRecord): Promise<AgentRecord[]> {
  const served = new Set(mailboxes.map(({ alias }) => alias));
  const present = await view.read((store) => store.listAgents({ includeDeparted: false }));
  return present.filter(({ alias, amq, crew }) => !served.has(alias) && !amq?.linkedRoot && (crew?.isEntry ?? true));
}

export function withMailbox(
  link: LinkRecord,
  { alias, joinedAt }: AgentRecord,
  handle = handleIn(link, alias),
): LinkRecord {
  return { ...link, mailboxes: [...link.mailboxes, { handle, alias, joined: toTime(joinedAt) }] };
}

/** Matches the handles that a link does not know yet. One of another link clashes. */
export async function matchNewHandles(
  view: View,
  link: LinkRecord,
  seen: readonly SeenHandle[],
  map: readonly Pair[] = [],
): Promise<Match[]> {
  const known = [...link.handles, ...link.mailboxes];
  const matches = await matchHandles(view, link.origins, seen, map);
  return matches
    .filter(({ handle }) => !known.some((pair) => pair.handle === handle))
    .map((match) => {
      if (match.agent?.crew) return { ...match, clash: "is a crew member's alias" };
      const isTaken = Boolean(match.agent?.amq?.linkedRoot) || known.some(({ alias }) => alias === match.alias);
      if (isTaken) return { ...match, clash: 'is linked from another root or mailbox' };
      // Whoever has joined under its name since may be a namesake, and would take its mail away.
      const isContested = match.agent?.amq?.hasJoined === true && !match.isVouchedFor;
      return isContested ? { ...match, clash: 'has been joined as on the bus' } : match;
    });
}

/** A handle that is an agent of the bus is that agent's mailbox. Any other becomes an agent whose mail goes to the root. */
export async function withHandles(
  batch: Batch,
  before: LinkRecord,
  matches: readonly Match[],
): Promise<{ link: LinkRecord; changes: Change[] }> {
  let link = before;
  const changes: Change[] = [];
  for (const match of matches) {
    const { handle, alias, agent: known } = match;
    if (known && known.amq?.hasJoined !== false) {
      link = withMailbox(link, known, handle);
      continue;
    }
    const agent = agentOfHandle(match, link.origins, link.project, batch.now);
    const amq = { origins: link.origins, handle, hasJoined: false, linkedRoot: link.root };
    link = { ...link, handles: [...link.handles, { handle, alias }] };
    changes.push(
      putAgent({ ...agent, amq, presence: 'away' }, known?.presence === 'away' ? 'agent.updated' : 'agent.joined'),
    );
    if (known) changes.push(...(await queueWaitingMail(batch, link.root, alias)));
  }
  return { link, changes };
}

/** Mail that the bus got for a handle while its root was not linked. */
async function queueWaitingMail(view: View, root: string, alias: string): Promise<Change[]> {
  const changes: Change[] = [];
  for (let position = 0, isMore = true; isMore;) {
    const query = {
      alias,
      status: 'unread',
      order: 'oldest',
      filter: {},
      after: { lane: 0, position },
      limit: 500,
    } as const;
    const { entries } = await view.read((store) => store.readInbox(query));
    for (const { message, delivery } of entries) {
      position = message.position;
      const isFromRoot = (await view.read((store) => store.findOriginal(message.position)))?.copies;
      if (delivery.notifiedAt === null && !isFromRoot)
        changes.push({ type: 'queue-crossing', crossing: { root, kind: 'message', id: message.header.id, alias } });
    }
    isMore = entries.length > 0;
  }
  return changes;
}
