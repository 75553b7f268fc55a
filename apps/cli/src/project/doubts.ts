import { locateHome, readLogins } from '@crewline/home';
import { explainProject, projectDoubts, type CallContext } from '@crewline/identity';

/** Warnings for a folder that looks like a project of a team's bus, and is not on that bus. */
export function doubtsAbout({ env, cwd }: CallContext): string[] {
  if (cwd === undefined || env.CREWLINE_URL || readLogins(locateHome(env)).length === 0) return [];
  return projectDoubts(explainProject(cwd, env), env).map(({ message, fix }) => `${message} ${fix}`);
}
