// A conversation stays on the bus where it began, as its MCP server does. Otherwise a `cd` into a submodule would take
// its hooks to the local bus, and leave its agent on the remote one busy for ever.
import fs from 'node:fs';
import path from 'node:path';
import { locateHome, loginFor, readLogins, writeAtomically } from '@crewline/home';
import { dropOldest, firstFolderFile, projectAt, readFirstFolder } from '@crewline/identity';
import type { Hook } from './read-hook.ts';

/** Also for an MCP server that serves several conversations, and is told nothing of their folders. */
export function noteFirstFolder({ adapter, event, env, cwd }: Hook): void {
  if (cwd === undefined || event.moment !== 'start' || event.source === 'compacted') return;
  const home = locateHome(env);
  if (adapter.conversationMeta === undefined && readLogins(home).length === 0) return;
  const file = firstFolderFile(home, adapter.name, event.conversation);
  writeAtomically(file, cwd);
  dropOldest(path.dirname(file));
}

/** The hook as if from the conversation's first folder, where its own is on another bus. */
export function anchored(hook: Hook): Hook {
  const { adapter, event, env, cwd } = hook;
  const home = locateHome(env);
  const logins = env.CREWLINE_URL ? [] : readLogins(home);
  const isAtStart = event.moment === 'start' && event.source !== 'compacted';
  const first = logins.length === 0 || isAtStart ? undefined : readFirstFolder(home, adapter.name, event.conversation);
  if (event.moment === 'end') fs.rmSync(firstFolderFile(home, adapter.name, event.conversation), { force: true });
  if (first === undefined || cwd === undefined || first === cwd) return hook;
  const busOf = (folder: string): unknown => loginFor(logins, projectAt(folder, env));
  return busOf(first) === busOf(cwd) ? hook : { ...hook, cwd: first };
}
