import type { MessageSummary } from '@crewline/protocol/wire';
import { styled, type Span } from '../../output/view.ts';
import type { Mirror } from '../data/mirror.ts';
import type { Listing } from './listing.ts';
import { messageRow, reservationRow, taskRow } from './rows.ts';

const unreadMark = ({ delivery }: MessageSummary): Span => (delivery?.unread ? styled('cyan', '● ') : '  ');

function parties(message: MessageSummary): Span[] {
  const { from, to } = message;
  return [
    unreadMark(message),
    styled('bold', from),
    styled('dim', ` → ${to.length > 2 ? `${to.length} agents` : to.join(', ')} `),
  ];
}

export function threads(mirror: Mirror): Listing {
  const rows = mirror.threads.get()?.latest.map((message) => messageRow(message, parties(message), message.thread));
  return { panes: [{ title: 'Threads', rows, empty: 'No mail yet. c writes some.' }] };
}

export function results(query: string, messages: MessageSummary[]): Listing {
  const rows = messages.map((message) => messageRow({ ...message, subject: '' }, parties(message)));
  return { panes: [{ title: `Search: ${query}`, rows, empty: 'No message holds those words.' }] };
}

/** All that one agent has. Looking at its mail marks nothing. */
export function agent(mirror: Mirror, alias: string): Listing {
  const mail = mirror
    .mailOf(alias)
    ?.map((message) => messageRow(message, [unreadMark(message), styled('bold', message.from)]));
  const tasks = (mirror.tasks.get() ?? []).filter(({ holder, target }) => (holder ?? target) === alias);
  const reservations = (mirror.reservations.get() ?? []).filter(({ holder }) => holder === alias);
  const work = [
    ...tasks.map(taskRow),
    ...reservations.map((reservation) => ({ ...reservationRow(reservation), aside: [] })),
  ];
  return {
    panes: [
      { title: `Mail of ${alias}`, rows: mail, empty: 'No mail.', weight: 1.3 },
      { title: 'Tasks and files', rows: work, empty: 'It holds nothing.' },
    ],
  };
}
