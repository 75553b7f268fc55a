import { isBusError } from '@crewline/protocol/wire';
import { Mirror } from '@crewline/station';
import { useEffect, useEffectEvent, useReducer, useState, type ReactNode } from 'react';
import type { Session } from '../session/sign-in.ts';
import { sentenceOf, StationContext } from './station.ts';
import { Toasts, useToasts } from './toasts.tsx';

/** Time alone changes what needs the person, and how long ago something was. */
const REFRESH_MS = 30_000;
const RECONNECT_MS = 1000;

interface Props {
  session: Session;
  notice: string | undefined;
  onRefused: () => void;
  /** A function, so that every view is drawn in each frame and says again what it shows. */
  children: () => ReactNode;
}

/** Follows the bus, and draws the page again after each change. */
export function Live({ session: { bus, viewer }, notice, onRefused, children }: Props): ReactNode {
  const [mirror] = useState(() => new Mirror(bus, viewer));
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [isCutOff, setCutOff] = useState(false);
  const { toasts, tell, dismiss } = useToasts();

  const onError = useEffectEvent((error: unknown) => {
    if (isBusError(error, 'invalid_token')) onRefused();
    else if (isBusError(error, 'daemon_unreachable', 'daemon_unresponsive', 'daemon_stopping')) setCutOff(true);
    else tell(sentenceOf(error), true);
  });
  useEffect(() => {
    if (notice) tell(notice, true);
  }, [notice, tell]);
  useEffect(() => {
    function onChange(): void {
      setCutOff(false);
      redraw();
    }
    async function follow(signal: AbortSignal): Promise<void> {
      while (!signal.aborted) {
        await mirror.follow({ onChange, onError }, () => undefined, signal, 0).catch(onError);
        await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
      }
    }
    // A browser has only six connections to a host, so a tab that is out of sight gives up its stream.
    let following = new AbortController();
    function followIfVisible(): void {
      following.abort();
      if (document.hidden) return;
      following = new AbortController();
      void follow(following.signal);
      // After a phone's sleep the stream may take long to fail, and a question that is overdue says so sooner.
      mirror.overview.invalidate();
    }
    followIfVisible();
    document.addEventListener('visibilitychange', followIfVisible);
    addEventListener('online', followIfVisible);
    const timer = setInterval(() => document.hidden || mirror.overview.invalidate(), REFRESH_MS);
    return () => {
      following.abort();
      document.removeEventListener('visibilitychange', followIfVisible);
      removeEventListener('online', followIfVisible);
      clearInterval(timer);
    };
  }, [mirror]);

  mirror.beginFrame();
  return (
    <StationContext value={{ bus, mirror, tell }}>
      {(isCutOff || mirror.link !== 'live') && (
        <p role="alert" className="offline">
          {mirror.link === 'silent' ? 'The bus is slow to answer' : 'The connection is lost'}, so this page may be out
          of date. Your drafts are kept.
        </p>
      )}
      {children()}
      <Toasts toasts={toasts} onDismiss={dismiss} />
    </StationContext>
  );
}
