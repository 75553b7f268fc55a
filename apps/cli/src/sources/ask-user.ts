import { inert } from '@crewline/helpers';
import { checkPointer, resolveSource, type Resolution } from '@crewline/source-ladder';
import { confirmHere, createStarter, ladderToResolve, type Ladder } from '@crewline/sources';
import { ask, confirm } from '../input/confirm.ts';
import type { Output } from '../output/output.ts';
import { styled } from '../output/view.ts';

/** Puts a proposal or the dialogue to the person. Gives whether the role has a source now. */
export async function askUser(output: Output, resolution: Resolution, ladder: Ladder): Promise<boolean> {
  const { role, stage, status, message, candidates, dialog } = resolution;
  if (status !== 'proposed' && !dialog) return false;
  await output.aside([message]);
  if (dialog) return holdDialogue(output, role, dialog, ladder);

  const choice = await output.pick(`Which is ${role}?`, [...candidates.map(({ path }) => path), 'None of these']);
  const candidate = candidates[choice ?? -1];
  if (candidate) await confirmHere(role, candidate, ladder, { fromStage: stage });
  if (candidate ?? choice === undefined) return candidate !== undefined;
  // Without roots, the ladder goes on to its dialogue.
  return askUser(output, await resolveSource(role, ladderToResolve(role, ladder)), ladder);
}

async function holdDialogue(
  output: Output,
  role: string,
  { where, ifUnknown }: NonNullable<Resolution['dialog']>,
  ladder: Ladder,
): Promise<boolean> {
  const named = (pfad: string): Promise<unknown> => confirmHere(role, { pfad }, ladder, { fromStage: 0 });
  for (;;) {
    const answer = await ask(inert(`${where} (a path, or Enter if you do not know)`));
    if (answer === undefined) return false;
    if (answer === '') break;
    // A file that is dragged onto a terminal arrives in quotes, or with its spaces escaped.
    const readings = [answer, answer.replace(/^(['"])(.*)\1$/, '$2'), answer.replace(/\\(.)/g, '$1')];
    const checks = readings.map((path) => checkPointer(path, ladder));
    const found = checks.find(({ exists }) => exists);
    if (found) return named(found.resolvedPath).then(() => true);
    await output.aside([styled('red', `${checks[0]?.resolvedPath ?? ''} ${checks[0]?.reason ?? ''}.`)]);
  }

  if (!(await confirm(inert(ifUnknown)))) return false;
  const starter = createStarter(role, ladder);
  await output.aside([`Its starter file is ${starter}.`]);
  // A file in one of a project's usual places is found without an override, in each of its worktrees.
  if ((await resolveSource(role, ladderToResolve(role, ladder))).status !== 'resolved') await named(starter);
  return true;
}
