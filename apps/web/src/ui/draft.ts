import { useState } from 'react';
import { randomHex, readStored, store } from '../session/storage.ts';
import { useStation } from '../shell/station.ts';

export interface Draft<T> {
  value: T;
  /** It stays the same until the draft is changed, so that sending it again after a doubt makes no second copy. */
  key: string;
  change: (news: Partial<T>) => void;
  clear: () => void;
}

export function hasDraft(name: string): boolean {
  return readStored(`draft ${name}`) !== undefined;
}

/** What the person has typed, kept across a reload. A component that changes `name` must change its `key` too. */
export function useDraft<T extends object>(name: string, blank: T): Draft<T> {
  const { tell } = useStation();
  const [saved, setSaved] = useState(
    () => JSON.parse(readStored(`draft ${name}`) ?? '{}') as { news?: Partial<T>; key?: string },
  );
  const [firstKey, setFirstKey] = useState(() => randomHex(16));
  return {
    value: { ...blank, ...saved.news },
    key: saved.key ?? firstKey,
    change(news) {
      const next = { news: { ...saved.news, ...news }, key: randomHex(16) };
      setSaved(next);
      try {
        store(
          `draft ${name}`,
          Object.values(next.news).every((each) => each === '') ? undefined : JSON.stringify(next),
        );
      } catch {
        tell('The browser has no room for this draft, so a reload would lose it.', true);
      }
    },
    clear() {
      setSaved({});
      setFirstKey(randomHex(16));
      store(`draft ${name}`, undefined);
    },
  };
}
