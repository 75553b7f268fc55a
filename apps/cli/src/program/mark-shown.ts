import { isSubagentCommand } from '@crewline/identity';
import type { MessageSummary } from '@crewline/protocol/wire';
import type { Session } from './session.ts';

export function unreadAmong<M extends MessageSummary>(messages: M[]): M[] {
  return messages.filter(({ delivery }) => delivery?.unread);
}

/** Call this only after the text has been written out. */
export async function markShown({ bus, env }: Session, messages: MessageSummary[]): Promise<void> {
  const ids = unreadAmong(messages).map(({ id }) => id);
  if (ids.length > 0 && !isSubagentCommand(env)) await bus.markRead({ ids });
}
