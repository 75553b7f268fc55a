import { harnessNames } from '@crewline/harness';
import { launchOf } from '@crewline/harness/launch';
import { locateHome, type Environment } from '@crewline/home';
import { findProgram } from '@crewline/source-ladder';

/** The harnesses whose program is on the PATH. */
export function installedHarnesses(env: Environment): string[] {
  const { launcher, workers: scratch } = locateHome(env);
  return harnessNames.filter((name) => {
    const [program = ''] = launchOf(name, { mode: 'turn', prompt: '', args: [], launcher, scratch, env }).command;
    return findProgram(program, env);
  });
}
