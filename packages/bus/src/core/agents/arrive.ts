import { BusError, quote } from '@crewline/protocol';
import type { AgentRecord, Change } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import { teammateOf, type Caller } from '../../engine/caller.ts';
import { checkProject, coversProject } from '../access/project-scope.ts';
import { startsPaused } from '../attention/pause.ts';
import { allowedProjectsOf } from './actor.ts';
import { newAgent } from './agent-record.ts';
import { projectNamed, projectOfFolder, type ChosenProject } from './projects.ts';

/** The agent of this alias, new or not, in the project that it belongs in from now on. */
export async function arrive(
  batch: Batch,
  alias: string,
  caller: Caller,
  named?: string,
): Promise<{ agent: AgentRecord; changes: Change[] }> {
  const before = await batch.agent(alias);
  if (before?.amq?.linkedRoot) {
    const message = `The alias ${quote(alias)} is a handle of the AMQ root ${quote(before.amq.linkedRoot)}. Choose another alias.`;
    throw new BusError('alias_held', message, { alias });
  }
  // Moving it would bring along its mail from a project that this token does not have.
  if (before?.project && !coversProject({ allowedProjects: allowedProjectsOf(caller) }, before.project)) {
    const message = `${alias} is in a project that is not this token's. Choose another alias.`;
    throw new BusError('beyond_token', message, { alias });
  }
  const agent = before ?? { ...newAgent(alias, batch.now), owner: teammateOf(caller) };
  const { name, changes } = await projectFor(batch, agent, caller, named);
  const isNewcomer = !before || before.presence === 'departed';
  const isPaused = agent.isPaused || (isNewcomer && (await startsPaused(batch, agent)));
  return {
    agent: {
      ...agent,
      project: name,
      projectPinned: agent.projectPinned || named !== undefined,
      isPaused,
      ...(isNewcomer && { diedAt: undefined }),
      amq: agent.amq && { ...agent.amq, hasJoined: true },
      lastActiveAt: batch.now,
    },
    changes,
  };
}

async function projectFor(
  batch: Batch,
  agent: AgentRecord,
  caller: Caller,
  named: string | undefined,
): Promise<ChosenProject> {
  // An agent's token that names no project keeps it in the first that it is given.
  const kept = caller.grant?.kind === 'agent' && agent.project ? [agent.project] : undefined;
  const allowedProjects = allowedProjectsOf(caller) ?? kept;
  const { project: folder } = caller;
  const project =
    named !== undefined
      ? await projectNamed(batch, named, folder)
      : folder && !agent.projectPinned && !kept
        ? await projectOfFolder(batch, folder)
        : { name: agent.project ?? (allowedProjects?.length === 1 ? allowedProjects.join() : ''), changes: [] };
  checkProject({ allowedProjects }, project.name);
  return project;
}
