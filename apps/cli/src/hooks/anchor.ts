// A conversation stays on the bus where it began, as its MCP server does. Otherwise a `cd` into a submodule would take
// its hooks to the local bus, and leave its agent on the remote one busy for ever.
import fs from 'node:fs';
import path from 'node:path';
import { locateHome, loginFor, readLogins, writeAtomically } from '@crewline/home';
import { projectAt } from '../program/session.ts';
import { conversationFile, dropOldest } from './conversation-files.ts';
import type { Hook } from './read-hook.ts';

/** The hook as if from the conversation's first folder, where its own is on another bus. */
export function anchored(hook: Hook): Hook {
  const { adapter, event, env, cwd } = hook;
  const home = locateHome(env);
  const logins = env.CREWLINE_URL ? [] : readLogins(home);
  if (logins.length === 0 || cwd === undefined) return hook;

  const file = conversationFile(path.join(home.hookState, 'folders'), adapter.name, event.conversation);
  if (event.moment === 'start' && event.source !== 'compacted') {
    writeAtomically(file, cwd);
    dropOldest(path.dirname(file));
  }
  const first = fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : cwd;
  if (event.moment === 'end') fs.rmSync(file, { force: true });

  const busOf = (folder: string): unknown => loginFor(logins, projectAt(folder, env));
  return first === cwd || busOf(first) === busOf(cwd) ? hook : { ...hook, cwd: first };
}
