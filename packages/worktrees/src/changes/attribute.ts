import path from 'node:path';
import { realPath } from '@crewline/git';
import { remember } from '@crewline/helpers';
import { listCommands, type Command } from '@crewline/shell';
import type { Call } from '../agents/call-log.ts';
import { isWithin } from '../files.ts';
import type { Editor } from './change-record.ts';

/** A file's time comes from a coarser clock than a hook's, and may be this far behind. */
const CLOCK_TICK_MS = 10;

/** During a longer command, the person may as well have saved the file. */
const MAX_INFERRED_MS = 60_000;

const READERS = new Set(
  `[ basename cat cmp crewline cut date df diff dirname du echo egrep export false fd file find grep head jq less ls
  md5sum nl printf ps pwd read realpath rg set sha256sum sleep stat tail test tr tree true type uniq wait wc which
  jest mocha pytest vitest`.split(/\s+/),
);
const READING_SUBCOMMANDS = /^(add|blame|branch|commit|diff|fetch|grep|log|ls-files|push|rev-parse|show|status|test)$/;
const WRITING_OPTIONS = /^(-delete|-u|--update\S*|--fix|--write)$/;

/** Whether it is known to write no file but through a redirection. */
function onlyReads({ program, args }: Command): boolean {
  if (program === 'sed') return !args.some((arg) => /^(-[a-zA-Z]*i|--in-place)/.test(arg));
  const [subcommand = ''] = args.filter((arg) => arg !== 'run' && !arg.startsWith('-'));
  if (program === 'git') return READING_SUBCOMMANDS.test(subcommand);
  if (program === 'crewline' && subcommand === 'snapshot') return false;
  return (
    (program === '' || READERS.has(program) || subcommand === 'test') && !args.some((arg) => WRITING_OPTIONS.test(arg))
  );
}

/** Where a call may have written. */
interface Reach {
  files: Set<string>;
  folders: string[];
}

function reachOf({ command, folder, files }: Call): Reach {
  const reach: Reach = { files: new Set(files), folders: [] };
  for (const each of commandsIn(command ?? '', folder)) {
    const writes = !onlyReads(each);
    const names = [...each.outputs.map(({ file }) => file), ...(writes ? each.args : [])];
    for (const real of each.folders.map(realPath)) {
      if (writes) reach.folders.push(real);
      for (const name of names) reach.files.add(path.resolve(real, name));
    }
  }
  return reach;
}

function commandsIn(line: string, folder: string): Command[] {
  try {
    return listCommands(line, { folder, variables: {} });
  } catch {
    // What such a line changes stays unknown.
    return [];
  }
}

/** Says who changed a file at a time, from the calls that were running then. */
export function attributor(worktree: string, calls: readonly Call[]): (file: string, at: number) => Editor {
  const reaches = new Map<Call, Reach>();
  const reach = (call: Call): Reach => remember(reaches, call, () => reachOf(call));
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
