import { useSyncExternalStore } from 'react';

export function addressOf(...parts: string[]): string {
  return `#/${parts.map((part) => encodeURIComponent(part.toWellFormed())).join('/')}`;
}

export function goTo(...parts: string[]): void {
  location.hash = addressOf(...parts);
}

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** An address that somebody has cut short names no view, and is shown as such. */
function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function useAddress(): string[] {
  return useSyncExternalStore(subscribe, () => location.hash)
    .split('/')
    .slice(1)
    .filter(Boolean)
    .map(decoded);
}
