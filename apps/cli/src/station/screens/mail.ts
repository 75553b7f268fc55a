import type { MessageSummary, Output } from '@crewline/protocol/wire';
import { MAX_THREADS, workOf, type Mirror } from '@crewline/station';
import { styled, type Span } from '../../output/view.ts';
import { remark, type Listing } from './listing.ts';
import { deliveryRow, messageRow, reservationRow, taskRow } from './rows.ts';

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
  if (rows?.length === MAX_THREADS) rows.push(remark('Older threads are left out. s searches them.'));
  return { panes: [{ title: 'Threads', rows, empty: 'No mail yet. c writes some.' }] };
}

export function results(query: string, { messages, more }: Output<'search'>): Listing {
  const rows = messages.map((message) => messageRow({ ...message, subject: '' }, parties(message)));
  if (more) rows.push(remark('More match. Add a word to narrow it.'));
  return { panes: [{ title: `Search: ${query}`, rows, empty: 'No message holds those words.' }] };
}

/** All that one agent has. Looking at its mail marks nothing. */
export function agent(mirror: Mirror, alias: string): Listing {
  const inbox = mirror.mailOf(alias);
  const mail = inbox?.messages.map((message) =>
    deliveryRow(message, alias, [unreadMark(message), styled('bold', message.from)]),
  );
  if (inbox?.more) mail?.push(remark('Older mail is left out.'));
  const { tasks, reservations } = workOf(mirror, alias);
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
