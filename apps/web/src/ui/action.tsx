import { createContext, use, useEffect, useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { sentenceOf, useStation } from '../shell/station.ts';

/** The second tap of a double tap comes within this time, and so does a tap at a button that has just moved away. */
const TAP_MS = 500;

/** False in a card that has only just come to where it is. */
export const IsSteady = createContext(true);

export function useSteady(place: string): boolean {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(place), TAP_MS);
    return () => clearTimeout(timer);
  }, [place]);
  return settled === place;
}

// A quick action may have put another button under the finger by the second tap, so all of them pause together.
const taps = { isPaused: false, listeners: new Set<() => void>() };

function setPaused(isPaused: boolean): void {
  taps.isPaused = isPaused;
  for (const listener of taps.listeners) listener();
}

function subscribe(listener: () => void): () => void {
  taps.listeners.add(listener);
  return () => taps.listeners.delete(listener);
}

/** It gives the sentence that says how it went, or nothing if the screen shows that. */
export type Work = () => Promise<string | undefined>;

interface Action {
  /** For the button that starts it. */
  state: { 'aria-disabled': boolean; 'aria-busy': boolean };
  /** Does nothing while the button is disabled. */
  start: (work: Work, onFailure?: (sentence: string) => void) => void;
}

export function useAction(): Action {
  const { tell } = useStation();
  const [isBusy, setBusy] = useState(false);
  const isSteady = use(IsSteady);
  const isPaused = useSyncExternalStore(subscribe, () => taps.isPaused);
  return {
    state: { 'aria-disabled': isBusy || isPaused || !isSteady, 'aria-busy': isBusy },
    start(work, onFailure = (sentence) => tell(sentence, true)) {
      if (isBusy || taps.isPaused || !isSteady) return;
      setPaused(true);
      setTimeout(() => setPaused(false), TAP_MS);
      setBusy(true);
      work()
        .then(
          (sentence) => {
            if (sentence) tell(sentence);
          },
          (error: unknown) => onFailure(sentenceOf(error)),
        )
        .finally(() => setBusy(false));
    },
  };
}

interface Props {
  run: Work;
  /** Put to the person first. The action is the one that was offered then, whatever has changed since. */
  question?: string;
  tone?: 'primary' | 'danger';
  children: ReactNode;
}

export function ActionButton({ run, question, tone, children }: Props): ReactNode {
  const { state, start } = useAction();
  const [asked, setAsked] = useState<{ question: string; run: Work }>();
  async function ask(): Promise<undefined> {
    setAsked({ question: question ?? '', run });
  }
  return (
    <>
      <button type="button" className={tone} {...state} onClick={() => start(question === undefined ? run : ask)}>
        {children}
      </button>
      {asked && (
        <Question text={asked.question} onClose={() => setAsked(undefined)}>
          <button
            type="button"
            className="primary"
            {...state}
            onClick={() => start(() => (setAsked(undefined), asked.run()))}
          >
            Yes
          </button>
        </Question>
      )}
    </>
  );
}

function Question({ text, onClose, children }: { text: string; onClose: () => void; children: ReactNode }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={text} onClose={onClose}>
      <p>{text}</p>
      <div className="row end">
        <button type="button" onClick={() => dialog.current?.close()}>
          No
        </button>
        {children}
      </div>
    </dialog>
  );
}
