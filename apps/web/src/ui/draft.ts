import { useState, useSyncExternalStore } from 'react';
import { randomHex, readStored, store } from '../session/storage.ts';
import { useStation } from '../shell/station.ts';

export interface Draft<T> {
  value: T;
  /** The fields that the person has changed. */
  news: Partial<T>;
  /** It stays the same until the draft is changed, so that sending it again after a doubt makes no second copy. */
  key: string;
  change: (news: Partial<T>) => void;
  /** Does nothing if the draft has changed since, as when the person types on while it is being sent. */
  clear: () => void;
}

/** The drafts for which the browser had no room. */
const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();

const read = (name: string): string | undefined => unsaved.get(name) ?? readStored(`draft ${name}`);

/** Says whether it would survive a reload. */
function write(name: string, text: string | undefined): boolean {
  unsaved.delete(name);
  try {
    store(`draft ${name}`, text);
  } catch {
    unsaved.set(name, text ?? '{}');
  }
  for (const listener of listeners) listener();
  return !unsaved.has(name);
}

/** Another tab may show the same draft, and must not write an older copy over it. */
function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

export function hasDraft(name: string): boolean {
  return read(name) !== undefined;
}

/** What the person has typed, kept across a reload. */
export function useDraft<T extends object>(name: string, blank: T): Draft<T> {
  const { tell } = useStation();
  const text = useSyncExternalStore(subscribe, () => read(name));
  const { news = {}, key } = JSON.parse(text ?? '{}') as { news?: Partial<T>; key?: string };
  const [firstKey, setFirstKey] = useState(() => randomHex(16));
  return {
    value: { ...blank, ...news },
    news,
    key: key ?? firstKey,
    change(more) {
      const next = { ...news, ...more };
      const isBlank = Object.entries(next).every(([field, each]) => each === '' && blank[field as keyof T] === '');
      if (!write(name, isBlank ? undefined : JSON.stringify({ news: next, key: randomHex(16) })))
        tell('The browser has no room for this draft, so a reload would lose it.', true);
    },
    clear() {
      setFirstKey(randomHex(16));
      if (read(name) === text) write(name, undefined);
    },
  };
}
