import type { RecipientTrace, TraceStep } from '@crewline/protocol/wire';
import { withLocalTimes } from '@crewline/station';
import { styled, type Span } from '../output/view.ts';
import { MAY_HAVE_STOPPED } from './agents.ts';

export function stepSpan({ what, detail = '' }: TraceStep): Span {
  const because = detail === '' ? '' : `: ${detail}`;
  const spans: Record<TraceStep['what'], Span> = {
    joined: 'joined',
    online: 'came online',
    away: styled('yellow', 'went away'),
    left: styled('red', `left${because}`),
    listening: detail === 'wait' ? 'began to wait for mail' : 'a waker is listening for its mail',
    not_listening: 'nothing listens for its mail any more',
    working: 'is working',
    idle: 'is idle',
    needs_permission: styled('yellow', 'stopped at a permission prompt'),
    stalled: styled('yellow', `stalled${withLocalTimes(because)}`),
    unknown: MAY_HAVE_STOPPED,
    died: styled('red', 'died'),
    wake_tried: `a wake was tried ${detail}`,
    wake_failed: styled('red', `the wake failed${because}`),
    woke: 'woke, and began a turn',
    continued: 'its turn was continued for its mail',
    over_budget: styled('yellow', `not woken: it ${detail}`),
    paused: styled('yellow', 'waking was paused'),
    resumed: 'waking was resumed',
    written_to_amq: `written to its AMQ root${because}`,
    dead_letter: styled('red', 'AMQ put it among the dead letters'),
    notified: 'was told of it',
    read: styled('green', 'read it'),
    acknowledged: styled('green', 'acknowledged it'),
    answered: styled('green', `answered it${because}`),
    withdrawn: 'it was withdrawn, as it had stopped being true',
    lapsed: styled('red', 'it lapsed'),
  };
  // A newer daemon may know more steps.
  return Object.hasOwn(spans, what) ? spans[what] : `${what}${because}`;
}

export function listenerText({ listener }: NonNullable<RecipientTrace['unread']>): string {
  if (listener === null) return 'nothing listens for its mail';
  return listener === 'wait' ? 'it waits for mail' : 'a waker listens for its mail';
}
