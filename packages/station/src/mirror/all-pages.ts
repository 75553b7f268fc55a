import { LIMITS, type Page } from '@crewline/protocol/wire';

/** The items of a list, from one page after another. */
export async function allPages<P extends Page, T>(
  ask: (page: { limit: number; cursor?: string }) => Promise<P>,
  pick: (page: P) => T[],
  maxPages = Infinity,
): Promise<T[]> {
  const items: T[] = [];
  for (let pages = 0, cursor: string | null | undefined; pages < maxPages && cursor !== null; pages++) {
    const page: P = await ask({ limit: LIMITS.largestPage, cursor });
    items.push(...pick(page));
    cursor = page.nextCursor;
  }
  return items;
}
