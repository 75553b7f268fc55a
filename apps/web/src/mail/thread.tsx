import { abridge, groupBy } from '@crewline/helpers';
import { BUS_SENDER, isEvent, LIMITS, type Delivery, type Message } from '@crewline/protocol/wire';
import { choicesFor } from '@crewline/station';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { sentenceOf, useStation, watch } from '../shell/station.ts';
import { ActionButton } from '../ui/action.tsx';
import { TextForm } from '../ui/form.tsx';
import { Badge, type Tone } from '../ui/labels.tsx';
import { Pending } from '../ui/screen.tsx';
import { Prose } from '../ui/text.tsx';
import { Parties, Subject } from './message-list.tsx';

const FIRST_MESSAGES = 30;
const MAX_NAMED = 3;

/** A letter has been seen once its end has, and on a phone the bar of sections covers the bottom of the window. */
const ABOVE_THE_BAR = '0px 0px -64px 0px';

/** `id` names the thread, or the message in it that the person has opened. */
export function Thread({ id }: { id: string }): ReactNode {
  const station = useStation();
  const { bus, mirror } = station;
  const [limit, setLimit] = useState(FIRST_MESSAGES);
  async function load(): Promise<{ thread: string; messages: Message[]; more: boolean }> {
    const page = await bus.thread({ id, latest: true, limit });
    const isListed = page.thread === id || page.messages.some((message) => message.id === id);
    return { ...page, messages: [...(isListed ? [] : (await bus.messages({ ids: [id] })).messages), ...page.messages] };
  }
  const loaded = watch(station, `thread ${limit} ${id}`, load, (entry) =>
    isEvent(entry, 'delivery') ? entry.alias === mirror.viewer : isEvent(entry, 'message'),
  );
  if (!loaded?.value) return <Pending loaded={loaded} />;

  const { thread, messages, more } = loaded.value;
  const answerable = messages.filter(({ from }) => from !== BUS_SENDER);
  // A reply settles the message that it answers, so that is the one that was opened, if it still waits.
  const message =
    answerable.find((each) => each.id === id && each.delivery && each.delivery.state !== 'answered') ??
    answerable.findLast(({ from }) => from !== mirror.viewer) ??
    answerable.at(-1);
  const reply = message && choicesFor(mirror, { kind: 'message', message }).reply;
  return (
    <div className="stack">
      {more && limit < LIMITS.largestPage && (
        <button className="more" onClick={() => setLimit(Math.min(4 * limit, LIMITS.largestPage))}>
          Show earlier messages
        </button>
      )}
      {messages.map((each) => (
        <Letter key={each.id} message={each} isOpened={each.id === id} />
      ))}
      {reply && (
        <TextForm
          name={`thread ${thread}`}
          label={`Reply to ${reply.to}`}
          verb="Reply"
          run={(text, options) => reply.run(bus, text, options)}
        />
      )}
    </div>
  );
}

function Letter({ message, isOpened }: { message: Message; isOpened: boolean }): ReactNode {
  const station = useStation();
  const { bus, tell } = station;
  const { id, body, delivery, ackRequired } = message;
  const card = useRef<HTMLElement>(null);
  const end = useRef<HTMLDivElement>(null);
  const [hasBeenSeen, setSeen] = useState(false);
  useEffect(() => {
    if (isOpened) card.current?.focus();
  }, [isOpened]);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (entries.some((each) => each.isIntersecting)) setSeen(true);
      },
      { rootMargin: ABOVE_THE_BAR },
    );
    observer.observe(end.current as Element);
    return () => observer.disconnect();
  }, []);
  const markRead = useEffectEvent(() =>
    bus.markRead({ ids: [id] }).catch((error: unknown) => tell(sentenceOf(error), true)),
  );
  useEffect(() => void (hasBeenSeen && delivery?.unread && markRead()), [hasBeenSeen, delivery?.unread]);

  const receipts = hasBeenSeen
    ? watch(
        station,
        `receipts ${id}`,
        () => bus.receipts({ id }),
        (entry) => isEvent(entry, 'delivery') && entry.id === id,
      )
    : undefined;
  const needsAck = ackRequired && delivery && delivery.state !== 'acknowledged' && delivery.state !== 'answered';
  return (
    <article ref={card} tabIndex={-1} className="card">
      <Parties message={message} />
      <p className="strong">
        <Subject message={message} />
      </p>
      <div>
        <Prose text={body} />
        <div ref={end} />
      </div>
      <div className="row receipts">
        <Deliveries deliveries={receipts?.value?.deliveries ?? []} />
        {needsAck && <ActionButton run={() => bus.ack({ id }).then(() => undefined)}>Acknowledge</ActionButton>}
      </div>
    </article>
  );
}

function Deliveries({ deliveries }: { deliveries: Delivery[] }): ReactNode {
  const stateOf = ({ state, lapsedAt }: Delivery): string => (lapsedAt === null ? state : 'lapsed');
  const tones: Partial<Record<string, Tone>> = { read: 'good', acknowledged: 'good', answered: 'good', lapsed: 'bad' };
  return [...groupBy(deliveries, stateOf)].map(([state, alike]) => (
    <Badge key={state} tone={tones[state]}>
      {abridge(
        alike.map(({ alias }) => alias),
        MAX_NAMED,
      )}
      : {state}
    </Badge>
  ));
}
