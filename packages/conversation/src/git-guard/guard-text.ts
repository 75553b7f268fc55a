// Some harnesses hand these texts to the model as the user's own words, so a peer's file names stand only in quotes.
import { MARK } from '@crewline/harness';
import { abridge, inert, inertJson, shortened } from '@crewline/helpers';
import { toBusError } from '@crewline/protocol/wire';
import { aliasOf, type SkippedFile } from '@crewline/worktrees';
import { adviceFor } from './advice.ts';
import type { Harm } from './effects.ts';
import type { Objection } from './judge-line.ts';
import type { Step } from './read-line.ts';

const MAX_NAMED = 10;
const MAX_COMMAND_LENGTH = 100;
const MAX_PATH_LENGTH = 200;

const VERBS: Record<Harm, string> = { discard: 'discard', hide: 'take away', stage: 'stage', commit: 'commit' };

export const commandText = ({ text }: Step): string => inert(shortened(text, MAX_COMMAND_LENGTH));
const pathText = (file: string): string =>
  inertJson(file.length > MAX_PATH_LENGTH ? `…${file.slice(-MAX_PATH_LENGTH)}` : file);
export const pathsText = (files: string[]): string => abridge(files.map(pathText), MAX_NAMED);
const namesOf = (agents: string[]): string =>
  abridge(
    agents.map((agent) => aliasOf(agent) ?? 'another agent'),
    MAX_NAMED,
  );

function denial(step: Step, what: string, ...more: (string | false)[]): string {
  return [`${MARK} Nothing in this line was run: \`${commandText(step)}\` ${what}`, ...more].filter(Boolean).join('\n');
}

/** `start` is the folder in which the denied line would have begun. */
export function objectionText(objection: Objection, start: string): string {
  const { step } = objection;
  if (objection.type === 'unreadable')
    return denial(
      step,
      `would discard changes, and no snapshot of them can be taken. ${inert(toBusError(objection.cause).message)}`,
      TELL_USER,
    );

  const owners =
    objection.type === 'files' ? [...new Set(objection.theirs.flatMap((file) => file.owners))] : objection.owners;
  const aliases = owners.flatMap((agent) => aliasOf(agent) ?? []).slice(0, MAX_NAMED);
  const ask =
    aliases.length > 0 &&
    `If you need more than that, ask with the crewline send tool, or: crewline send ${aliases.join(',')} "…"`;
  if (objection.type === 'files') return denial(step, ...filesText(objection, start), ask);
  if (objection.type === 'drop-stash') {
    const { ownEntry } = objection;
    const own =
      ownEntry === undefined
        ? 'You have no entry there.'
        : `To take back your own, run: git stash pop 'stash@{${ownEntry}}'`;
    return denial(step, `would remove a stash entry of ${namesOf(owners)}. All worktrees share one stash.`, own, ask);
  }
  if (objection.type === 'remove-worktree')
    return denial(
      step,
      `would remove a worktree in which ${namesOf(owners)} is working.`,
      'Leave it until they have left.',
      ask,
    );
  return denial(
    step,
    `would switch the branch under ${namesOf(owners)}, who is working in this worktree too.`,
    'To work on another branch, make a worktree of your own: git worktree add ../FOLDER BRANCH (or -b NEW-BRANCH)',
    ask,
  );
}

function filesText(objection: Objection & { type: 'files' }, start: string): [string, ...string[]] {
  const { harm, theirs, isGuessed } = objection;
  return [
    `${isGuessed ? 'has paths that are not known until it runs, and so could' : 'would'} ${VERBS[harm]} another agent's uncommitted changes:`,
    ...theirs.slice(0, MAX_NAMED).map((file) => `- ${pathText(file.path)} (${namesOf(file.owners)})`),
    ...(theirs.length > MAX_NAMED ? [`- and ${theirs.length - MAX_NAMED} more`] : []),
    inert(adviceFor(objection, start)),
  ];
}

const TELL_USER = 'Tell your user, and name only your own files meanwhile.';

/** For a command that would discard changes which are not the caller's, and which no snapshot holds. */
export function unsavedText(step: Step, files: string[], why: string): string {
  return denial(
    step,
    `would discard changes that are not known to be yours, and they could not be saved first: ${pathsText(files)}.`,
    why,
    TELL_USER,
  );
}

export function skippedText(skipped: SkippedFile[]): string {
  return abridge(
    skipped.map((file) => `${pathText(file.path)} (${file.why})`),
    MAX_NAMED,
  );
}
