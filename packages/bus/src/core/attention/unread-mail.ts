import { LIMITS, type Notice } from '@crewline/protocol';
import type { AgentRecord, InboxEntry, MessageFilter } from '@crewline/store';
import type { View } from '../../engine/view.ts';
import { userOf } from '../access/owners.ts';

/** The newest unread mail in a notice's scope. */
export async function newestUnread(
  view: View,
  alias: string,
  scope: Notice['scope'],
  limit: number,
): Promise<{ entries: InboxEntry[]; unread: number }> {
  const filter = scope === 'urgent' ? ({ priority: 'urgent' } as const) : {};
  return view.read((store) => store.readInbox({ alias, status: 'unread', order: 'newest', filter, limit }));
}

export async function noticeFor(view: View, alias: string, scope: Notice['scope']): Promise<Notice | null> {
  const { entries, unread } = await newestUnread(view, alias, scope, LIMITS.pageSize);
  const [newest] = entries;
  if (!newest) return null;
  const senders = [...new Set(entries.map(({ message }) => message.header.from).reverse())];
  return { count: scope === 'all' ? unread : entries.length, senders, scope, upTo: newest.message.position };
}

/** A notice, if mail has come that none has mentioned. */
export async function freshNotice(view: View, alias: string, scope: Notice['scope']): Promise<Notice | null> {
  const { entries } = await newestUnread(view, alias, scope, 1);
  return entries[0]?.delivery.notifiedAt === null ? noticeFor(view, alias, scope) : null;
}

/** Unread mail after a position that is neither quiet nor of low priority: the kind that is worth a turn. */
export async function pressingMail(
  view: View,
  alias: string,
  after: number,
  limit: number,
  only: MessageFilter = {},
): Promise<InboxEntry[]> {
  const entries: InboxEntry[] = [];
  for (const priority of ['urgent', 'normal'] as const) {
    const query = {
      alias,
      status: 'unread',
      order: 'oldest',
      filter: { ...only, priority },
      withoutQuiet: true,
      after: { lane: 0, position: after },
      limit,
    } as const;
    entries.push(...(await view.read((store) => store.readInbox(query))).entries);
  }
  return entries;
}

/** Whose mail is there that no wake or continuation has been spent on. */
export async function whoseNewMail(
  view: View,
  { alias, attention, owner }: AgentRecord,
): Promise<'operator' | 'peers' | undefined> {
  if ((await pressingMail(view, alias, attention.urgedUpTo, 1)).length === 0) return undefined;
  return (await pressingMail(view, alias, attention.urgedUpTo, 1, { from: userOf({ owner }) })).length > 0
    ? 'operator'
    : 'peers';
}
