import type { Header } from '@crewline/format';

/** A header in the names of the other side. A pair's standing thread is named after the two, and so follows. */
export function renamed(header: Header, nameOf: (name: string) => string): Header {
  const { from, to } = header;
  const threadOf = (pair: string[]): string => `p2p/${pair.sort().join('__')}`;
  const isOfPair = header.thread === threadOf([from, ...to]);
  const thread = isOfPair ? threadOf([from, ...to].map(nameOf)) : header.thread;
  return { ...header, from: nameOf(from), to: [...new Set(to.map(nameOf))], thread };
}
