import { BusError, quote } from '@crewline/protocol';
import type { Caller } from '../../engine/caller.ts';
import type { View } from '../../engine/view.ts';
import { checkProject, coversProject } from '../access/project-scope.ts';
import { isHumanActor, notJoined, projectOf, type Actor } from './actor.ts';
import { projectOfFolder, requireProject, type ChosenProject } from './projects.ts';

/** The project whose reservations and values a call is about, and what registers it if it is new. */
export async function ownProject(view: View, actor: Actor, named: string | undefined): Promise<ChosenProject> {
  if (actor.kind === 'outsider') throw notJoined(actor);
  if (isHumanActor(actor) && named !== undefined)
    return { name: await requireProject(view, checkProject(actor, named)), changes: [] };

  const own =
    actor.kind === 'agent'
      ? { name: actor.agent.project ?? '', changes: [] }
      : actor.folder && (await projectOfFolder(view, actor.folder));
  if (!coversProject(actor, own?.name ?? null))
    return { name: checkProject(actor, own?.name ?? (await projectOf(view, actor)) ?? ''), changes: [] };
  if (!own) throw noProject();
  if (named === undefined || named === own.name) return own;
  throw new BusError(
    'not_visible',
    `The project ${quote(named)} is not yours. Only the operator acts in every project.`,
  );
}

/** The project of the files that a caller works on: its folder's, whichever it joined, unless it was given one by name. */
export async function projectOfFiles(view: View, actor: Actor, caller: Caller): Promise<ChosenProject | undefined> {
  const isPinned = actor.kind === 'agent' && (actor.agent.projectPinned || actor.readsOnlyOwn);
  if (caller.project && !isPinned) return projectOfFolder(view, caller.project);
  const name = await projectOf(view, actor);
  return name === null ? undefined : { name, changes: [] };
}

export function noProject(): BusError {
  return new BusError('unknown_project', 'This call is from no folder, so it has no project. Name one.', {
    candidates: [],
  });
}
