import { isBranchName } from '@crewline/git';
import { harnessNamed } from '@crewline/harness';
import { locateHome, PROJECT_KEYS, updateSettings, type Environment, type ProjectKey } from '@crewline/home';
import { projectAt } from '@crewline/identity';
import { BusError, parseDuration, quote } from '@crewline/protocol/wire';
import type { Session } from '../program/session.ts';
import { requireFolder, showProject } from './show-project.ts';

const MAX_TIMEOUT_MS = 24 * 60 * 60_000;

/** An undefined value removes the setting. */
export async function setProject(session: Session, typed: string, value: string | undefined): Promise<void> {
  const { env } = session;
  const keys = Object.keys(PROJECT_KEYS) as ProjectKey[];
  const key = keys.find((each) => each.toLowerCase() === typed.replaceAll('-', '').toLowerCase());
  if (key === undefined)
    throw new BusError('invalid_input', `A project has no setting ${quote(typed)}. Use one of: ${keys.join(', ')}.`);
  if (value !== undefined) checkValue(key, value, env);

  const folder = requireFolder();
  // The settings go by the project's key, which this checkout keeps from now on.
  session.rememberProject(folder);
  await updateSettings(locateHome(env), { projectSettings: { [projectAt(folder, env).key]: { [key]: value } } });
  const runsCode = value !== undefined && (key === 'check' || key === 'setup');
  const warning = `The ${key} command runs the agents' code with your rights, and outside their sandboxes.`;
  await showProject(session, runsCode ? [warning] : []);
}

function checkValue(key: ProjectKey, value: string, env: Environment): void {
  if (value.trim() === '')
    throw new BusError(
      'invalid_input',
      `That value is empty. To remove the setting, run: crewline project unset ${key}`,
    );
  if (key === 'fallback') harnessNamed(value);
  if (key === 'landOn' && !isBranchName(value, env))
    throw new BusError('invalid_input', `Git allows no branch to be called ${quote(value)}. Choose another name.`);
  if (key === 'checkTimeout' && !(parseDuration(value) > 0 && parseDuration(value) <= MAX_TIMEOUT_MS))
    throw new BusError('invalid_input', 'A time limit is more than nothing and at most a day, such as 30m.');
}
