import { createClient } from '@crewline/client';
import type { Login } from '@crewline/home';
import { chooseProject, explainProject, keysOf, type CallContext } from '@crewline/identity';
import type { TokenKind } from '@crewline/protocol/wire';

/**
 * A project that the operator has only named has no repository yet. Logging in from inside a clone of that name says
 * which repository it is, for every teammate. No other folder is ever taken for it by its name.
 */
export async function claimByThisFolder(
  login: Login,
  kind: TokenKind,
  { env, cwd }: CallContext,
): Promise<{ login: Login; claimed?: { name: string; key: string } }> {
  if (cwd === undefined) return { login };
  const { project, ofOrigin, isChosen } = explainProject(cwd, env);
  const folder = ofOrigin ?? project;
  const wanted = login.projects.find(({ name, key }) => key === null && name === folder.name);
  if (!wanted || isChosen || login.projects.some(({ key }) => key === folder.key)) return { login };
  const claimed = { name: wanted.name, key: folder.key };
  // An agent's token may not add a project. The bus learns the key when that agent joins.
  if (kind !== 'agent') await createClient({ remote: login }).addProject(claimed);
  if (!keysOf(project).includes(claimed.key)) chooseProject(cwd, claimed, env);
  return { login: { ...login, projects: login.projects.map((each) => (each === wanted ? claimed : each)) }, claimed };
}
