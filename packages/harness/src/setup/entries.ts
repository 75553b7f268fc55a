// What the entries of all harnesses have in common.
import type { HarnessAdapter } from '../adapter.ts';
import { shellQuote } from '../shell-quote.ts';
import type { Fields, Hook, Server } from './installer.ts';

export const SERVER_NAME = 'crewline';

// A hook gives up by itself after one second, or five at a start. Three is also the most that Codex allows at an end.
export const TIMEOUT_SECONDS = 3;
const START_TIMEOUT_SECONDS = 7;

/** A harness runs the command if its hook times out, so the git guard gets time for a large repository. */
const SHELL_TIMEOUT_SECONDS = 120;

export function serverEntry(table: string, launcher: string, more: Fields = {}): Server {
  return { at: [table, SERVER_NAME], fields: { command: launcher, args: ['mcp'], ...more } };
}

export function hookCommand(launcher: string, harness: string): string {
  return `${shellQuote(launcher)} hook ${harness}`;
}

/** A call of a Crewline, wherever that is installed. Undefined if the command does anything else as well. */
export function readHookCommand(command: string): { word: string; args: string } | undefined {
  const [, word, args] =
    /^((?:\S*\/)?crewline|'(?:[^']|'\\'')*\/crewline'|"[^"]*\/crewline") (hook [\w -]+)$/.exec(command) ?? [];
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

/** A hook as an item of its event's list. */
export function hookItem({ matcher, fields }: Hook, isGrouped: boolean): Fields {
  return { ...(matcher !== undefined && { matcher }), ...(isGrouped ? { hooks: [fields] } : fields) };
}

export function commandHook(command: string, timeout: number): Hook['fields'] {
  return { type: 'command', command, timeout };
}
