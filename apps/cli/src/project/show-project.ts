import { locateHome, readSettings } from '@crewline/home';
import {
  currentFolder,
  explainProject,
  projectAt,
  projectDoubts,
  settingsOfProject,
  takesPart,
} from '@crewline/identity';
import { BusError } from '@crewline/protocol/wire';
import { busText } from '../login/views.ts';
import { styled, type Table } from '../output/view.ts';
import { clientFor, type Session } from '../program/session.ts';
import { fieldBlocks } from '../views/fields.ts';

export function requireFolder(): string {
  const cwd = currentFolder();
  if (cwd !== undefined) return cwd;
  throw new BusError('invalid_folder', 'The current folder has been deleted. Run this in a folder of the project.');
}

/** Looking does not tie the folder to its project, so this makes a client of its own. */
export async function showProject({ env, output, caller }: Session, warnings: string[] = []): Promise<void> {
  const cwd = requireFolder();
  const explanation = explainProject(cwd, env);
  const bus = clientFor(env, { ...caller, project: explanation.project });
  const listed = await bus.projects({});
  const stored = listed.projects.find(({ name }) => name === listed.current);
  const project = {
    name: listed.current ?? explanation.project.name,
    key: stored?.key ?? explanation.project.key,
    folder: explanation.root,
    reason: explanation.reason,
    settings: settingsOfProject(cwd, env),
  };
  const doubts = projectDoubts(explanation, env, listed).map(({ message, fix }) => `${message} ${fix}`);
  const result = {
    project,
    bus: bus.url ?? 'local',
    takesPart: takesPart(readSettings(locateHome(env)), cwd, env),
    warnings: [...warnings, ...doubts],
  };
  await output.show(result, () => [
    [project.folder, ' is in the project ', styled('cyan', project.name), `, on ${busText(bus.url)}.`],
    project.reason,
    ...fieldBlocks({ check: 'none, so work lands unchecked', ...project.settings }),
    ...(result.takesPart ? [] : ['Crewline is off here. To switch it on, run: crewline on']),
  ]);
  await output.warn(result.warnings);
}

export async function listProjects({ env, output, caller }: Session): Promise<void> {
  const bus = clientFor(env, caller, projectAt(currentFolder(), env));
  const listed = await bus.projects({});
  const table: Table = {
    columns: ['PROJECT', 'AGENTS', 'KEY'],
    rows: listed.projects.map(({ name, key, agents }) => [
      name === listed.current ? styled('cyan', `${name} (here)`) : name,
      String(agents),
      key ?? styled('dim', 'no repository yet'),
    ]),
  };
  await output.show({ ...listed, bus: bus.url ?? 'local' }, () => [
    listed.projects.length === 0 ? `There is no project on ${busText(bus.url)} yet.` : table,
  ]);
}
