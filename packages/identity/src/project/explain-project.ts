import { shellQuote } from '@crewline/harness';
import { locateHome, loginFor, readLogins, type Environment } from '@crewline/home';
import type { Output, ProjectIdentity } from '@crewline/protocol/wire';
import { checkoutAt } from './checkout.ts';
import { keysOf, projectOf, recordOf, remoteOf } from './detect-project.ts';
import { resolveOrigin } from './resolve-origin.ts';

export interface ProjectExplanation {
  project: ProjectIdentity;
  /** The folder of the checkout. */
  root: string;
  /** What its origin alone would make it. */
  ofOrigin: ProjectIdentity | undefined;
  isChosen: boolean;
  /** Why the folder is in that project, as a sentence. It holds no URL, which may hold a password. */
  reason: string;
}

export interface ProjectDoubt {
  message: string;
  fix: string;
}

export function explainProject(cwd: string, env: Environment): ProjectExplanation {
  const checkout = checkoutAt(cwd);
  const { root, gitDirectory } = checkout;
  const project = projectOf(checkout, env);
  const known = recordOf(checkout, env);
  const url = resolveOrigin(checkout, env);
  const ofOrigin = remoteOf(checkout, url);

  function reason(): string {
    if (known?.isChosen) return 'You chose it, with "crewline project use" or "crewline login".';
    if (project.key === ofOrigin?.key) return `Its origin is ${project.key}.`;
    if (project.key.replace(/#[\w-]+$/, '') === (gitDirectory ?? root) && url === undefined)
      return gitDirectory ? 'It is a repository with no origin.' : 'It is a folder outside git.';
    if (url !== undefined && !ofOrigin)
      return `It is a clone of a repository on this machine, known as ${project.key}.`;
    const now = ofOrigin ? ` Its origin is now ${ofOrigin.key}.` : '';
    return `It keeps the project that ${known ? 'it' : 'another clone'} had when first used, as ${project.key}.${now}`;
  }
  return { project, root, ofOrigin, isChosen: known?.isChosen ?? false, reason: reason() };
}

/** The projects that this folder looks like and is not in. Its agents would not see their reservations. */
export function projectDoubts(
  { project, ofOrigin, isChosen }: ProjectExplanation,
  env: Environment,
  onItsBus?: Output<'projects'>,
): ProjectDoubt[] {
  if (isChosen) return [];
  const originKeys = ofOrigin ? keysOf(ofOrigin) : [];
  const hasOrigin = ({ key }: { key: string | null }): boolean => key !== null && originKeys.includes(key);
  const fixFor = (name: string): string => `If they are one project, run: crewline project use ${shellQuote(name)}`;

  const logins = env.CREWLINE_URL ? [] : readLogins(locateHome(env));
  const ofTeams = logins
    .filter((login) => login !== loginFor(logins, project))
    .flatMap(({ url, projects }) =>
      projects
        .filter((theirs) => hasOrigin(theirs) || theirs.name.toLowerCase() === project.name.toLowerCase())
        .map((theirs) => ({
          message: `The bus at ${url} has a project ${theirs.name} with this folder's ${hasOrigin(theirs) ? 'origin' : 'name'}, and this folder is not on that bus.`,
          fix: fixFor(theirs.name),
        })),
    );
  const ofOwnBus = (onItsBus?.projects ?? [])
    .filter((other) => other.name !== onItsBus?.current && hasOrigin(other))
    .map(({ name }) => ({
      message: `The project ${name} has this folder's origin, and this folder is in ${onItsBus?.current ?? 'another'}.`,
      fix: fixFor(name),
    }));
  return [...ofTeams, ...ofOwnBus];
}
