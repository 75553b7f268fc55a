import { KINDS, PRIORITIES } from '@crewline/format';
import { harnessNames } from '@crewline/harness';
import { PROJECT_KEYS } from '@crewline/home';
import { TASK_STATUSES } from '@crewline/protocol/wire';
import type { ValueSlot } from './find-slot.ts';
import * as live from './live-values.ts';

type Source = 'files' | 'folders' | readonly string[] | live.Lookup;

/**
 * What a placeholder stands for, so that any command that declares a `<target>` or a `<file>` completes it. A command's
 * or a flag's name before it narrows an entry.
 */
const SOURCES = new Map<string, Source>(
  Object.entries({
    file: 'files',
    path: 'files',
    patterns: 'files',
    source: 'files',
    dir: 'folders',
    root: 'folders',
    kind: KINDS,
    priority: PRIORITIES,
    harness: harnessNames,
    alias: live.aliases,
    target: live.agentNames,
    targets: live.recipients,
    id: live.latestOfThreads,
    ids: live.latestOfThreads,
    'resolve target': live.recipients,
    'answer id': live.openPrompts,
    'answer answer': ['allow', 'deny'],
    'read ids': live.unreadMail,
    'reply id': live.receivedMail,
    'ack id': live.receivedMail,
    'task target': live.assignees,
    'task status': TASK_STATUSES,
    'task statuses': TASK_STATUSES,
    'task id': live.unfinishedTasks,
    'task ids': live.unfinishedTasks,
    'task prerequisites': live.unfinishedTasks,
    'task show id': live.latestTasks,
    'project key': Object.keys(PROJECT_KEYS),
    'handoff id': live.unfinishedTasks,
    '--task id': live.unfinishedTasks,
    'snapshot id': [],
    'token id': [],
    'web id': [],
    'vault id': [],
    'vault remove name': live.vaults,
    '--vault name': live.vaults,
    '--project name': live.projects,
  } as const),
);

/** Where a slot's values come from, and whether it takes several with commas between. */
export function sourceOf({ command, declared }: ValueSlot): { source: Source; isList: boolean } {
  const isFlag = 'flags' in declared;
  const placeholder = isFlag ? (/[<[]([\w-]+)/.exec(declared.flags)?.[1] ?? '') : declared.name();
  const path: string[] = [];
  for (let each = command; each.parent; each = each.parent) path.unshift(each.name());

  const scopes = [path.join(' '), path[0], isFlag ? declared.long : undefined].filter((scope) => scope !== undefined);
  const keys = [...scopes.map((scope) => `${scope} ${placeholder}`), placeholder];
  return {
    source: declared.argChoices ?? keys.map((key) => SOURCES.get(key)).find(Boolean) ?? [],
    isList: !declared.variadic && ['targets', 'ids', 'statuses'].includes(placeholder),
  };
}
