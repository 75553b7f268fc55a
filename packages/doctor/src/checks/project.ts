import { explainProject, projectDoubts } from '@crewline/identity';
import { isBusError } from '@crewline/protocol/wire';
import type { CheckContext } from '../check-context.ts';
import { warning, type Finding } from '../finding.ts';
import type { Reached } from './reached.ts';

/** Two clones that are in two projects would each let an agent reserve the same file. */
export async function checkProject({ env, cwd }: CheckContext, reached: Reached | string): Promise<Finding[]> {
  if (cwd === undefined) return [];
  const explanation = explainProject(cwd, env);
  try {
    const caller = { project: explanation.project };
    const listed = typeof reached === 'string' ? undefined : await reached.bus.projects({}, { caller });
    return projectDoubts(explanation, env, listed).map(({ message, fix }) => warning('W-PRJ-001', message, fix));
  } catch (failure) {
    // The check of the daemon reports one that is too old, and logins that cannot be read.
    if (isBusError(failure, 'unknown_route', 'daemon_outdated') || typeof reached === 'string') return [];
    throw failure;
  }
}
