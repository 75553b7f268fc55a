// A model runs what a denial offers, so that must work as it stands and do no more than the denied command would.
import fs from 'node:fs';
import path from 'node:path';
import { shellQuote } from '@crewline/harness';
import { isKnown } from '@crewline/shell';
import type { Objection } from './judge-line.ts';
import type { Step } from './read-line.ts';
import type { Change } from './select-files.ts';

type Denied = Objection & { type: 'files' };

/** A subcommand with its options, and the files to give it. With no file it is left out. */
type Call = [command: string, files: Change[]];

const MAX_IN_COMMAND = 100;
const SEQUENCES = /^(am|cherry-pick|merge|pull|rebase|revert)$/;

/** How to do what was meant without touching another agent's files. `start` is the folder in which the line begins. */
export function adviceFor(denied: Denied, start: string): string {
  const { step, harm, theirs, own, isGuessed } = denied;
  if (isGuessed) return 'Write out the paths that you mean, and run it again.';
  if (SEQUENCES.test(step.subcommand) && harm === 'hide')
    return 'Add --no-autostash, which leaves their changes in place. If git then refuses, they must commit first.';
  const takesTheirs = harm === 'commit' && isMerging(step) && theirs.some(({ isStaged }) => isStaged);
  if (SEQUENCES.test(step.subcommand) || takesTheirs)
    return 'Git cannot leave single files out of this, so settle it with their owner.';
  if (step.subcommand === 'mv') return 'Move only your own files, by name.';

  const { root } = step.git.tree;
  const git = start === root ? 'git' : `git -C ${shellQuote(root)}`;
  const commands = callsFor(denied, own.slice(0, MAX_IN_COMMAND))
    .filter(([, files]) => files.length > 0)
    .map(([command, files]) => `${git} ${command} -- ${files.map(pathspecOf).join(' ')}`);
  // Git refuses to commit a merge by paths.
  if (harm === 'commit' && isMerging(step)) commands.push(`${git} commit --no-edit`);
  const advice =
    commands.length === 0
      ? 'None of the files that it reaches is yours alone. Name the files that you mean.'
      : `For ${own.length > MAX_IN_COMMAND ? `the first ${MAX_IN_COMMAND} of ` : ''}your own files only, run: ${commands.join(' && ')}`;
  const target = step.subcommand === 'reset' ? sourceOf(step) : undefined;
  return target === undefined
    ? advice
    : `To move the branch and keep uncommitted changes, use \`${git} reset --keep ${shellQuote(target)}\`. ${advice}`;
}

function callsFor({ step, harm }: Denied, own: Change[]): Call[] {
  const untracked = own.filter(({ entry }) => entry?.kind !== 'tracked');
  // Neither `git add` nor `git stash` accepts a path that has left both the disk and the index.
  const removed = own.filter(({ entry }) => entry?.isDeleted && entry.isStaged && !entry.stagedOnly);
  const add = (files: Change[]): Call => [
    files.some(({ entry }) => !entry) ? 'add --force' : 'add',
    files.filter((file) => !removed.includes(file)),
  ];
  if (harm === 'discard') return discardCalls(step, own);
  if (harm === 'stage' || (harm === 'commit' && isMerging(step))) return [add(own)];
  if (harm === 'commit') return [add(untracked), [commitOf(step), own]];
  const reach = untracked.some(({ entry }) => !entry) ? ' --all' : untracked.length > 0 ? ' --include-untracked' : '';
  return [
    ['restore --staged', removed],
    [`stash push${reach}`, own],
  ];
}

function commitOf({ args }: Step): string {
  if (!args.includes('--amend')) return 'commit -m MESSAGE';
  return args.includes('--no-edit') ? 'commit --amend --no-edit' : 'commit --amend -m MESSAGE';
}

function discardCalls(step: Step, own: Change[]): Call[] {
  const { subcommand, effect } = step;
  const tracked = own.filter(({ entry }) => entry?.kind === 'tracked');
  const source = sourceOf(step);
  const hasPaths = effect.type === 'files' && (effect.pathspecs?.length ?? 0) > 0;
  if (subcommand === 'rm') return [['rm -f', tracked]];
  if (subcommand === 'restore' && source !== undefined) return [[`restore --source=${shellQuote(source)}`, own]];
  if (subcommand === 'checkout' && source !== undefined && hasPaths)
    return [[`checkout ${shellQuote(source)}`, tracked.filter(({ isNew }) => !isNew)]];
  // `git restore .` keeps what is staged, and so must its replacement.
  const keepsIndex = hasPaths && effect.replacedFrom === undefined;
  return [
    [keepsIndex ? 'restore' : 'restore --staged --worktree', tracked],
    ['clean -fx', own.filter((file) => !tracked.includes(file))],
  ];
}

/** The commit that the command takes its files from, unless that is HEAD. */
function sourceOf({ effect }: Step): string | undefined {
  const source = effect.type === 'files' ? effect.replacedFrom : undefined;
  return source === undefined || source === 'HEAD' || !isKnown(source) ? undefined : source;
}

function isMerging({ git }: Step): boolean {
  return ['MERGE_HEAD', 'CHERRY_PICK_HEAD'].some((name) => fs.existsSync(path.join(git.tree.gitDirectory, name)));
}

function pathspecOf({ path: file }: Change): string {
  return shellQuote(/^:|[*?[\\]/.test(file) ? `:(literal)${file}` : file);
}
