import path from 'node:path';
import { realPath } from '@crewline/git';
import { remember } from '@crewline/helpers';
import type { Environment } from '@crewline/home';
import { isKnown, listCommands, type Command, type ShellContext } from '@crewline/shell';
import type { Call } from '../agents/call-log.ts';
import { isWithin } from '../files.ts';
import type { Editor } from './change-record.ts';
import { onlyReads } from './only-reads.ts';

/** A file's time comes from a coarser clock than a hook's, and may be this far behind. */
const CLOCK_TICK_MS = 10;

/** During a longer command, the person may as well have saved the file. */
const MAX_INFERRED_MS = 60_000;

/** Where a call may have written. */
interface Reach {
  files: Set<string>;
  folders: string[];
}

function reachOf({ command = '', folder, files, isCut }: Call, variables: Environment): Reach {
  const reach: Reach = { files: new Set(files), folders: isCut ? [folder] : [] };
  for (const each of commandsIn(command, { folder, variables })) {
    const writes = !onlyReads(each);
    const outputs = each.outputs.map(({ file }) => file);
    for (const real of each.folders.map(realPath)) {
      if (writes || !outputs.every(isKnown)) reach.folders.push(real);
      for (const name of [...outputs, ...(writes ? each.args : [])]) {
        const file = path.resolve(real, name);
        reach.files.add(path.join(realPath(path.dirname(file)), path.basename(file)));
      }
    }
  }
  return reach;
}

function commandsIn(line: string, context: ShellContext): Command[] {
  try {
    return listCommands(line, context);
  } catch {
    // What such a line changes stays unknown.
    return [];
  }
}

/** Says who changed a file at a time, from the calls that were running then. */
export function attributor(
  worktree: string,
  calls: readonly Call[],
  env: Environment,
): (file: string, at: number) => Editor {
  const reaches = new Map<Call, Reach>();
  const reach = (call: Call): Reach => remember(reaches, call, () => reachOf(call, env));
  const writesHere = (call: Call): boolean => reach(call).folders.some((folder) => isWithin(worktree, folder));

  return (file, at) => {
    const running = calls.filter(({ from, to = Infinity }) => from - CLOCK_TICK_MS <= at && at <= to + CLOCK_TICK_MS);
    // A script in a here-document names its files only in its text.
    const names = (call: Call): boolean =>
      reach(call).files.has(path.join(worktree, file)) || (writesHere(call) && hasWord(call.command ?? '', file));
    const naming = running.filter(names);
    if (naming.length > 0) return { agent: soleAgentOf(naming), at };

    const writing = running.filter(writesHere);
    const isBrief = ({ from, to = Date.now(), isInexact }: Call): boolean => !isInexact && to - from <= MAX_INFERRED_MS;
    const agent = writing.some(isBrief) ? soleAgentOf(writing) : null;
    return agent === null ? { agent, at } : { agent, at, isInferred: true };
  };
}

function hasWord(text: string, word: string): boolean {
  return text.split(/[\s'"`(),;=]+/).includes(word);
}

export function soleAgentOf(calls: readonly Call[]): string | null {
  const [agent = null, ...others] = new Set(calls.map((call) => call.agent));
  return others.length === 0 ? agent : null;
}
