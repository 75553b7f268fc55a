import path from 'node:path';
import type { Settings } from '@crewline/home';
import { detectProject } from './detect-project.ts';
import { commonDirectoryOf, findGitDirectory, realPath } from './git-files.ts';
import { parseRemoteUrl } from './remote-url.ts';

/** Whether conversations in this folder join the bus. The nearest choice wins. */
export function takesPart({ projectDefault, projects }: Settings, cwd: string): boolean {
  // Most users have made no choice, and every hook asks.
  const keys = Object.keys(projects).length === 0 ? [] : keysCovering(realPath(path.resolve(cwd)));
  const nearest = keys.find((key) => Object.hasOwn(projects, key));
  return (nearest === undefined ? projectDefault : projects[nearest]) === 'on';
}

/** Whether `takesPart` could ever look a choice up under this spelling. */
export function isProjectKey(key: string): boolean {
  if (path.isAbsolute(key)) return realPath(path.resolve(key)) === key;
  return !/^[~.]/.test(key) && parseRemoteUrl(`https://${key}`)?.key === key;
}

function keysCovering(folder: string): string[] {
  const gitDirectory = findGitDirectory(folder);
  // The git directory was the key until the repository got an origin, and a choice from then still holds.
  const repository = gitDirectory === undefined ? [] : [detectProject(folder).key, commonDirectoryOf(gitDirectory)];
  return [...repository, ...folderAndParents(folder)];
}

function folderAndParents(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...folderAndParents(parent)];
}
