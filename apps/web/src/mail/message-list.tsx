import { abridge, inert } from '@crewline/helpers';
import type { MessageSummary } from '@crewline/protocol/wire';
import type { ReactNode } from 'react';
import { addressOf } from '../shell/address.ts';
import { Ago, Badge } from '../ui/labels.tsx';
import { Paged } from '../ui/paged.tsx';

const MAX_NAMED = 3;
const FIRST_MESSAGES = 30;

export function Parties({ message: { from, to, created, delivery } }: { message: MessageSummary }): ReactNode {
  return (
    <span className="card-head">
      <span className="clipped">
        {delivery?.unread && <span className="unread" role="img" aria-label="Unread" />}
        <b>{from}</b> <span className="dim">to {abridge(to, MAX_NAMED)}</span>
      </span>
      <Ago time={created} />
    </span>
  );
}

export function Subject({ message: { subject, priority, kind } }: { message: MessageSummary }): ReactNode {
  return (
    <>
      {priority === 'urgent' && <Badge tone="bad">urgent</Badge>}{' '}
      {kind === 'question' && <Badge tone="warn">question</Badge>} {inert(subject)}
    </>
  );
}

export function MessageList({ messages }: { messages: MessageSummary[] }): ReactNode {
  return (
    <Paged items={messages} first={FIRST_MESSAGES} className="list">
      {(message) => (
        <a key={message.id} className="message" href={addressOf('mail', 'thread', message.id)}>
          <Parties message={message} />
          <span className="clipped">
            <Subject message={message} /> <span className="dim">{inert(message.preview)}</span>
          </span>
        </a>
      )}
    </Paged>
  );
}
