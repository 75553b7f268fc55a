import { hash } from 'node:crypto';
import path from 'node:path';
import { checkoutOf, detectProject, rememberProject } from '@crewline/identity';
import {
  checkPointer,
  configPathOf,
  confirmSource,
  listOverrides,
  listRoles,
  type Candidate,
  type ConfirmOptions,
  type Source,
  type Override,
  type RoleListing,
} from '@crewline/source-ladder';
import { isProjectRole, type Ladder } from './project-roles.ts';

// What is confirmed for a `project.*` role is kept in a configuration of that project's own, beside the shared one.

function ofProject(ladder: Ladder): Ladder {
  const file = `${hash('sha256', detectProject(ladder.cwd, ladder.env).key).slice(0, 32)}.json`;
  const shared = path.parse(configPathOf(ladder));
  return { ...ladder, configPath: path.join(shared.dir, `${shared.name}.projects`, file) };
}

/** Confirms a project's role for this folder's project alone, unless it is to go in the shared configuration. */
export function confirmHere(
  role: string,
  source: Source | Candidate,
  ladder: Ladder,
  { isShared = false, ...options }: Pick<ConfirmOptions, 'fromStage' | 'confirmedBy'> & { isShared?: boolean },
): Promise<Override> {
  if (isShared || !isProjectRole(role)) return confirmSource(role, source, { ...ladder, ...options });
  rememberProject(ladder.cwd, ladder.env);
  return confirmSource(role, source, { ...ofProject(ladder), ...options });
}

/** An entry of the shared configuration still counts for a project's role, unless it leads into another project. */
export function ladderToResolve(role: string, ladder: Ladder): Ladder {
  if (!isProjectRole(role)) return ladder;
  const own = ofProject(ladder);
  const activeIn = (options: Ladder): Override | undefined =>
    listOverrides(options).find((override) => override.role === role && override.active);
  const shared = activeIn(own) ? undefined : activeIn(ladder);
  return shared && !isInOtherProject(shared, ladder) ? ladder : own;
}

function isInOtherProject({ source }: Override, ladder: Ladder): boolean {
  const place = source.pfad ?? source.path;
  // The trailing name makes a folder count as inside itself.
  const root = typeof place === 'string' && checkoutOf(path.join(checkPointer(place, ladder).resolvedPath, '-'));
  return Boolean(root && detectProject(root, ladder.env).key !== detectProject(ladder.cwd, ladder.env).key);
}

/** The roles that have an active override in this folder, each with the ladder that holds it. */
export function activeOverrides(ladder: Ladder): { role: string; ladder: Ladder }[] {
  const roles = new Set([ladder, ofProject(ladder)].flatMap((each) => listOverrides(each).map(({ role }) => role)));
  return [...roles]
    .map((role) => ({ role, ladder: ladderToResolve(role, ladder) }))
    .filter(({ role, ladder: holder }) => listOverrides(holder).some((each) => each.role === role && each.active));
}

/** Every role, as it resolves in this folder. */
export async function listRolesHere(ladder: Ladder): Promise<RoleListing[]> {
  const [shared, own] = await Promise.all([listRoles(ladder), listRoles(ofProject(ladder))]);
  const isShared = ({ role, override }: RoleListing): boolean =>
    !isProjectRole(role) ||
    (override?.active === true &&
      !isInOtherProject(override, ladder) &&
      !own.some((listing) => listing.role === role && listing.override?.active));
  const kept = shared.filter(isShared);
  const ofOwn = own.filter(({ role }) => !kept.some((listing) => listing.role === role));
  return [...kept, ...ofOwn].sort((a, b) => (a.role < b.role ? -1 : 1));
}
