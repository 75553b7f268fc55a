import type { Bus, MessageSummary } from '@crewline/protocol/wire';

export function unreadAmong<M extends MessageSummary>(messages: M[]): M[] {
  return messages.filter(({ delivery }) => delivery?.unread);
}

/** Call this only after the text has been written out. */
export async function markShown(bus: Bus, messages: MessageSummary[]): Promise<void> {
  const ids = unreadAmong(messages).map(({ id }) => id);
  if (ids.length > 0) await bus.markRead({ ids });
}
