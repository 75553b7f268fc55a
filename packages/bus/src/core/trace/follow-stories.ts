import { setImmediate as nextTurn } from 'node:timers/promises';
import { isEvent, type JournalEntry } from '@crewline/protocol';
import type { StoreReader } from '@crewline/store';
import { JOURNAL_PAGE } from '../../engine/journal.ts';
import type { Story } from './story.ts';

interface JournalRange {
  sent: JournalEntry & { id: string };
  /** The position up to which the stories' deliveries are known to be current. */
  end: number;
  depth: number;
  signal: AbortSignal | undefined;
}

/** Reads on from a message's event until everyone has read it, the journal ends or the depth runs out. */
export async function followStories(
  store: StoreReader,
  stories: readonly Story[],
  { sent, end, depth, signal }: JournalRange,
): Promise<{ eventsRead: number; stoppedAt: string | null }> {
  const open = new Map(stories.map((story) => [story.subject.agent.alias, story]));
  let last: JournalEntry = sent;
  let eventsRead = 0;

  for (;;) {
    // Mail that was imported as read has no event for that.
    for (const [alias, story] of open) if (wasReadBefore(story, last)) open.delete(alias);
    if (open.size === 0 || last.position >= end) return { eventsRead, stoppedAt: null };
    if (eventsRead >= depth) return { eventsRead, stoppedAt: last.at };

    // The store may answer without ever yielding, and other calls must get their turn.
    if (eventsRead > 0) await nextTurn();
    signal?.throwIfAborted();
    const page = await store.readJournal(last.position, Math.min(JOURNAL_PAGE, depth - eventsRead));
    if (page.length === 0) return { eventsRead, stoppedAt: null };

    for (const entry of page) {
      if (open.size === 0 || entry.position > end) return { eventsRead, stoppedAt: null };
      last = entry;
      eventsRead++;
      if (!isEvent(entry, 'agent', 'delivery')) continue;
      if (isEvent(entry, 'delivery') && entry.id !== sent.id) continue;
      const story = open.get(entry.alias);
      if (story && !wasReadBefore(story, entry)) story.take(entry);
      if (entry.type === 'delivery.read') open.delete(entry.alias);
    }
  }
}

function wasReadBefore({ subject }: Story, { at }: JournalEntry): boolean {
  return (subject.delivery.readAt ?? Infinity) < Date.parse(at);
}
