import type { Environment } from '@crewline/home';
import type { ProjectIdentity } from '@crewline/protocol/wire';
import { detectProject } from './detect-project.ts';

/** Stands for a folder that has been deleted, which is on a remote bus only if every folder is. */
export const NO_PROJECT: ProjectIdentity = { key: '', name: '' };

export function projectAt(folder: string | undefined, env: Environment): ProjectIdentity {
  return folder === undefined ? NO_PROJECT : detectProject(folder, env);
}

/** Undefined if it has been deleted. */
export function currentFolder(): string | undefined {
  try {
    return process.cwd();
  } catch {
    return undefined;
  }
}
