import { inert } from '@crewline/helpers';
import type { MessageSummary } from '@crewline/protocol/wire';
import { choicesFor } from '@crewline/station';
import type { ReactNode } from 'react';
import { addressOf } from '../shell/address.ts';
import { useStation } from '../shell/station.ts';
import { ActionButton } from '../ui/action.tsx';
import { TextForm } from '../ui/form.tsx';
import { Prose } from '../ui/text.tsx';

/** Being on this screen marks nothing as read, since the person may never have scrolled to it. */
export function MailNeed({ message }: { message: MessageSummary }): ReactNode {
  const { bus, mirror } = useStation();
  const { id, subject, body, preview, ackRequired } = message;
  const { reply } = choicesFor(mirror, { kind: 'message', message });
  async function settle(): Promise<undefined> {
    await (ackRequired ? bus.ack({ id }) : bus.markRead({ ids: [id] }));
  }
  const others = (
    <>
      {body !== undefined && <ActionButton run={settle}>{ackRequired ? 'Acknowledge' : 'Mark as read'}</ActionButton>}
      <a className="button" href={addressOf('mail', 'thread', id)}>
        {body === undefined ? 'Read all of it' : 'Open'}
      </a>
    </>
  );
  return (
    <>
      {subject !== '' && <p className="strong">{inert(subject)}</p>}
      <Prose text={body ?? preview} />
      {reply ? (
        <TextForm
          name={`reply ${id}`}
          label="Your reply"
          verb="Reply"
          run={(text, options) => reply.run(bus, text, options)}
          more={others}
        />
      ) : (
        <div className="row">{others}</div>
      )}
    </>
  );
}
