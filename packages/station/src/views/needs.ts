import type { MessageSummary, TaskSummary } from '@crewline/protocol/wire';
import type { Mirror } from '../mirror/mirror.ts';

/** Something that waits for the person. */
export type Need =
  | { kind: 'prompt'; alias: string }
  | { kind: 'died'; alias: string; ending: string }
  | { kind: 'stuck'; task: TaskSummary }
  | { kind: 'mail'; message: MessageSummary }
  | { kind: 'more mail'; count: number }
  | { kind: 'lapsed'; alias: string; message: MessageSummary };

/** What stops an agent comes first. Undefined until it has loaded. */
export function needsOf(mirror: Mirror): Need[] | undefined {
  const overview = mirror.overview.get();
  const inbox = mirror.inbox.get();
  if (!overview || !inbox) return undefined;

  const unlisted = inbox.unread - inbox.messages.length;
  return [
    ...overview.atPrompt.map((alias): Need => ({ kind: 'prompt', alias })),
    ...overview.dead.map(({ alias, ending }): Need => ({ kind: 'died', alias, ending })),
    ...overview.stuck.map((task): Need => ({ kind: 'stuck', task })),
    ...inbox.messages.map((message): Need => ({ kind: 'mail', message })),
    ...(unlisted > 0 ? [{ kind: 'more mail', count: unlisted } as const] : []),
    ...overview.lapsed.map(({ alias, message }): Need => ({ kind: 'lapsed', alias, message })),
  ];
}

export function countNeeds(mirror: Mirror): number {
  return (needsOf(mirror) ?? []).reduce((total, need) => total + (need.kind === 'more mail' ? need.count : 1), 0);
}
