// A hook has no time to ask git what a tool has changed. It only appends a line here, and a later look at the worktree
// matches the times of the changed files with these.
import fs from 'node:fs';
import { readTail } from '@crewline/harness';
import { lstat } from '../files.ts';
import type { LocalConversation } from './local-agents.ts';

/** A file as an edit tool left it. */
export interface Edit {
  file: string;
  stamp: string;
  /** The commit that its worktree was at, if git's files show it. */
  head?: string;
}

interface Action {
  id: string;
  folder: string;
  command?: string;
  /** What an edit tool was asked to change, as real paths. */
  files?: string[];
  bySubagent?: true;
  /** The log has only the start of its command, and the rest may write anything. */
  isCut?: true;
}

type Line = (Action & { type: 'start' | 'end'; edits?: Edit[] }) | { type: 'rest' };

/** One use of a tool that can change files. */
export interface Call extends Action {
  agent: string;
  from: number;
  /** Undefined while it runs. */
  to?: number;
  /** One of its two hooks never came, so it may not have run for all that time, or at all. */
  isInexact?: true;
  edits?: Edit[];
}

/** Here-documents make commands long. The line for a call's end is needed only if its start was missed. */
const MAX_COMMAND_LENGTH = { start: 32_000, end: 4000 };
const MAX_READ_BYTES = 1024 * 1024;

/** How long a call is taken to have run, if nothing noted its start. */
const ASSUMED_LENGTH_MS = 10_000;

export const logOf = (base: string): string => `${base}.log`;
const earlierLogOf = (base: string): string => `${base}.earlier`;

/** `rest` says that no tool of the conversation itself is running. */
export function logCall(base: string, line: Line): void {
  fs.appendFileSync(logOf(base), `${JSON.stringify({ ...withinLimit(line), at: Date.now() })}\n`, { mode: 0o600 });
}

function withinLimit(line: Line): Line {
  if (line.type === 'rest' || line.command === undefined) return line;
  const max = MAX_COMMAND_LENGTH[line.type];
  return line.command.length > max ? { ...line, command: line.command.slice(0, max), isCut: true } : line;
}

/** For the end of a turn. The last turn's lines stay, for a look at a worktree that is still under way. */
export function rotateLog(base: string): void {
  if (lstat(logOf(base))) fs.renameSync(logOf(base), earlierLogOf(base));
}

export function logText(base: string): string {
  return [earlierLogOf(base), logOf(base)].map((file) => readTail(file, MAX_READ_BYTES)).join('');
}

/** The calls that ran at any time since this one, oldest first. */
export function readCalls(conversations: readonly LocalConversation[], since: number): Call[] {
  const lastWrite = (base: string): number => (lstat(logOf(base)) ?? lstat(earlierLogOf(base)))?.mtimeMs ?? -Infinity;
  return conversations
    .filter(({ base, isLive }) => isLive || lastWrite(base) >= since - ASSUMED_LENGTH_MS)
    .flatMap(callsOf)
    .filter(({ to }) => to === undefined || to >= since)
    .sort((a, b) => a.from - b.from);
}

function callsOf({ base, agent }: LocalConversation): Call[] {
  const calls: Call[] = [];
  const running = new Map<string, Call>();
  for (const line of logText(base).split('\n').flatMap(parseLine)) {
    if (line.type === 'rest') {
      for (const call of [...running.values()].filter(({ bySubagent }) => !bySubagent)) {
        Object.assign(call, { to: line.at, isInexact: true });
        running.delete(call.id);
      }
      continue;
    }
    const { type, at, ...action } = line;
    const started = running.get(action.id);
    if (type === 'end') {
      running.delete(action.id);
      if (started) Object.assign(started, { to: at, edits: action.edits });
      else calls.push({ ...action, agent, from: at - ASSUMED_LENGTH_MS, to: at, isInexact: true });
    } else if (!started) {
      const call = { ...action, agent, from: at };
      running.set(call.id, call);
      calls.push(call);
    }
  }
  return calls;
}

/** The first and the last line of what was read may be cut off. */
function parseLine(text: string): (Line & { at: number })[] {
  try {
    return [JSON.parse(text) as Line & { at: number }];
  } catch {
    return [];
  }
}
