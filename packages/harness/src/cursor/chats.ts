// The chats of Cursor's editor share one MCP server, and a call does not say which chat made it. The hook that runs
// before each call does. So the hooks keep a file for each open chat and an empty one for each call that is on its way,
// and the server matches the calls that it gets against those.
import fs from 'node:fs';
import path from 'node:path';
import { writeAtomically, type Home } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';
import type { Chat, HookEvent, McpCall, SharedServer } from '../adapter.ts';
import { isProcessAlive } from '../processes/process-table.ts';

// The files are CHAT.chat and CHAT.ID.INPUT.call, where each part in capitals is a digest.
const CHAT = '.chat';
const CALL = '.call';

export function recordChat(home: Home, event: HookEvent, process: string | undefined): void {
  const { moment, conversation, cwd, mcpCall } = event;
  const chat = path.join(folderIn(home), digestOf(conversation));
  if (moment === 'end') {
    removeFiles(home, chat, '');
    return;
  }

  const known = readChat(chat + CHAT);
  if (!known || known.process !== process || moment === 'start') {
    removeAbandoned(home);
    writeAtomically(chat + CHAT, JSON.stringify({ conversation, cwd, process } satisfies Chat));
  }
  // A call that was refused, or was for another server, is never claimed. It goes when it ends, or when its turn does.
  if (moment === 'turn_end') removeFiles(home, chat, CALL);
  if (!mcpCall) return;
  const call = `${chat}.${digestOf(mcpCall.id ?? '')}`;
  if (moment === 'mcp_call') fs.writeFileSync(call + suffixOf(mcpCall), '');
  else removeFiles(home, call, CALL);
}

export function claimCall(home: Home, call: McpCall, { parent, isNamed }: SharedServer): Chat | undefined {
  const files = filesIn(home);
  const open = chatsAmong(files).filter(({ chat }) => isOpen(chat));
  if (open.length === 0 && isNamed) return undefined;

  const suffix = suffixOf(call);
  const matching = files.filter((file) => file.endsWith(suffix));
  const [caller, rival] = open
    .map(({ chat, prefix }) => ({ chat, calls: matching.filter((file) => file.startsWith(prefix)) }))
    .filter(({ calls }) => calls.length > 0);
  // Both files stay until their calls end. If one went now, the other call would look like the only one.
  if (rival) throw twoCallers();
  if (caller) {
    // Of one chat's identical calls it is not known which this is, so each goes when it ends.
    if (caller.calls.length === 1) remove(caller.calls);
    return caller.chat;
  }

  // No hook saw this call, which leaves no doubt only in a process that has a single chat.
  const [only, another] = open.filter(({ chat }) => parent !== undefined && chat.process === parent);
  if (!only || another) throw unknownCaller();
  return only.chat;
}

function unknownCaller(): BusError {
  return new BusError(
    'not_joined',
    'No hook said which of Cursor\'s chats made this call, so nothing was done. Try once more. If it fails again, tell your user to run "crewline setup cursor" and restart Cursor.',
  );
}

/** The tools ignore `call_id`, which only makes the next call differ from the other chat's. */
function twoCallers(): BusError {
  const unique = digestOf(String(Math.random())).slice(0, 6);
  return new BusError(
    'not_joined',
    `Another chat is making the same call, and Cursor does not say which is yours, so nothing was done. Call again with the extra argument "call_id": "${unique}".`,
  );
}

/** Where a sandbox hid its process, a chat counts as open until its last hook. */
function isOpen({ process }: Chat): boolean {
  return process === undefined || isProcessAlive(Number.parseInt(process));
}

/** A chat whose process was killed had no last hook to remove its files. */
function removeAbandoned(home: Home): void {
  for (const { chat, prefix } of chatsAmong(filesIn(home))) if (!isOpen(chat)) removeFiles(home, prefix, '');
}

function chatsAmong(files: string[]): { chat: Chat; prefix: string }[] {
  return files.flatMap((file) => {
    const chat = file.endsWith(CHAT) ? readChat(file) : undefined;
    return chat ? [{ chat, prefix: file.slice(0, -CHAT.length) }] : [];
  });
}

function readChat(file: string): Chat | undefined {
  return unlessMissing(() => JSON.parse(fs.readFileSync(file, 'utf8')) as Chat);
}

function folderIn(home: Home): string {
  return path.join(home.hookState, 'cursor-chats');
}

function filesIn(home: Home): string[] {
  const folder = folderIn(home);
  return (unlessMissing(() => fs.readdirSync(folder)) ?? []).map((name) => path.join(folder, name));
}

function removeFiles(home: Home, prefix: string, suffix: string): void {
  remove(filesIn(home).filter((file) => file.startsWith(prefix) && file.endsWith(suffix)));
}

function remove(files: string[]): void {
  for (const file of files) fs.rmSync(file, { force: true });
}

/** Hooks and servers run side by side, so another may just have removed a file. */
function unlessMissing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

/** Only a digest is kept, since the hooks also see the calls of other servers, whose input may hold secrets. */
function suffixOf({ tool, input }: McpCall): string {
  return `.${digestOf(JSON.stringify([tool, input ?? {}], withSortedKeys))}${CALL}`;
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The module loads on first use, which keeps it out of the start of every other harness's hook. */
function digestOf(text: string): string {
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(text).digest('hex').slice(0, 32);
}
