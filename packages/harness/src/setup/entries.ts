// What the entries of all harnesses have in common.
import type { HarnessAdapter } from '../adapter.ts';
import { INBOX_TOOL } from '../hooks/subagent-read.ts';
import { shellQuote } from '../shell-quote.ts';
import type { Fields, Hook, Server } from './installer.ts';

export const SERVER_NAME = 'crewline';

// A hook gives up by itself after one second, or five at a start. Three is also the most that Codex allows at an end.
const TIMEOUT_SECONDS = 3;
const START_TIMEOUT_SECONDS = 7;

/** A harness runs the command if its hook times out, so the git guard gets time for a large repository. */
const SHELL_TIMEOUT_SECONDS = 120;

/** Ends a hook's command where the harness would take its failure for a refusal. */
export const NEVER_FAILING = ' || true';

export function serverEntry(table: string, launcher: string, more: Fields = {}): Server {
  return { at: [table, SERVER_NAME], fields: { command: launcher, args: ['mcp'], ...more } };
}

export function hookCommand(launcher: string, harness: string): string {
  return `${shellQuote(launcher)} hook ${harness}`;
}

/** A call of a Crewline, wherever that is installed. Undefined if the command does anything else as well. */
export function readHookCommand(command: string): { word: string; args: string } | undefined {
  const [, word, args] =
    /^((?:\S*\/)?crewline|'(?:[^']|'\\'')*\/crewline'|"[^"]*\/crewline") (hook [\w -]+?)(?: \|\| true)?$/.exec(
      command,
    ) ?? [];
  return word === undefined || args === undefined ? undefined : { word, args };
}

/** One hook for each event that the adapter reads, and one before a shell command. */
export function hookEntries(
  { name, events, editTools, shellTool }: HarnessAdapter,
  launcher: string,
  shape: (command: string, timeoutSeconds: number) => Hook['fields'],
): Hook[] {
  const command = hookCommand(launcher, name);
  return Object.entries(events).flatMap(([event, meaning]): Hook[] => {
    const fields = shape(command, [meaning].flat().includes('start') ? START_TIMEOUT_SECONDS : TIMEOUT_SECONDS);
    if (meaning !== 'edit') return [{ event, matcher: undefined, fields }];
    // The flag only tells the two entries apart.
    return [
      { event, matcher: editTools, fields },
      { event, matcher: shellTool, fields: shape(`${command} --shell`, SHELL_TIMEOUT_SECONDS) },
    ];
  });
}

/** It stops a subagent from marking its conversation's mail read. The hook before a shell command does so too. */
export function inboxGuard(
  { name }: HarnessAdapter,
  launcher: string,
  matcher = INBOX_TOOL,
  shape = commandHook,
): Hook {
  return {
    event: 'PreToolUse',
    matcher,
    fields: shape(`${hookCommand(launcher, name)} --inbox`, TIMEOUT_SECONDS),
  };
}

/** For a harness that has no groups, and so takes a matcher as one of a hook's own fields. */
export function withOwnMatcher({ event, matcher, fields }: Hook): Hook {
  return { event, fields: { ...fields, ...(matcher !== undefined && { matcher }) } };
}

/** A hook as an item of its event's list. */
export function hookItem({ matcher, fields }: Hook, isGrouped: boolean): Fields {
  return { ...(matcher !== undefined && { matcher }), ...(isGrouped ? { hooks: [fields] } : fields) };
}

export function commandHook(command: string, timeout: number): Hook['fields'] {
  return { type: 'command', command, timeout };
}
