import {
  DEFAULT_CHECK_TIMEOUT,
  DEFAULT_LAND_ON,
  locateHome,
  readSettings,
  type Environment,
  type ProjectSettings,
} from '@crewline/home';
import { projectAt } from './project-at.ts';

/** What the person has set for the project of a folder, over the defaults. */
export function settingsOfProject(
  folder: string,
  env: Environment,
): ProjectSettings & { landOn: string; checkTimeout: string } {
  const { projectSettings } = readSettings(locateHome(env));
  const { key } = projectAt(folder, env);
  const own = Object.hasOwn(projectSettings, key) ? projectSettings[key] : undefined;
  return { landOn: DEFAULT_LAND_ON, checkTimeout: DEFAULT_CHECK_TIMEOUT, ...own };
}
