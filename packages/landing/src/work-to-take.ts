import { findWorkingTree, GitReader, History } from '@crewline/git';
import { shellQuote } from '@crewline/harness';
import type { Environment } from '@crewline/home';
import { settingsOfProject } from '@crewline/identity';

/** The command that brings the landed work into the checkout around a folder, if that lacks any. */
export function workToTake(folder: string, env: Environment): string | undefined {
  const tree = findWorkingTree(folder);
  if (!tree) return undefined;
  const history = new History(new GitReader(tree, env));
  const { landOn } = settingsOfProject(folder, env);
  const tip = history.tipOf(landOn);
  return tip === undefined || history.contains('HEAD', tip) ? undefined : `git merge ${shellQuote(landOn)}`;
}
