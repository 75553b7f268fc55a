import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ProjectIdentity } from '@crewline/protocol/wire';
import { commonDirectoryOf, findGitDirectory, gitDirectoryAt, readOrigin, realPath } from './git-files.ts';
import { parseRemoteUrl } from './remote-url.ts';

/** Clones of local clones are followed this far, which also ends a loop. */
const MOST_HOPS = 8;

/** Worktrees, clones, subfolders and symlinks of one repository all give the same project. */
export function detectProject(cwd: string): ProjectIdentity {
  const folder = realPath(cwd);
  const gitDirectory = findGitDirectory(folder);
  return gitDirectory === undefined
    ? { key: folder, name: path.basename(folder) }
    : projectOfRepository(gitDirectory, MOST_HOPS);
}

function projectOfRepository(gitDirectory: string, hopsLeft: number): ProjectIdentity {
  const common = commonDirectoryOf(gitDirectory);
  // `.git`, and the `.bare` of a folder of worktrees, are named after the folder that holds them.
  const root = path.basename(common).startsWith('.') ? path.dirname(common) : common;
  const origin = readOrigin(common);
  if (origin === undefined) return { key: common, name: nameOf(root) };

  const remote = parseRemoteUrl(origin);
  if (remote) return remote;
  const source = realPath(path.resolve(root, localPathOf(origin)));
  const sourceGitDirectory = hopsLeft > 0 ? (gitDirectoryAt(source) ?? gitDirectoryAt(`${source}.git`)) : undefined;
  return sourceGitDirectory === undefined
    ? { key: source, name: nameOf(source) }
    : projectOfRepository(sourceGitDirectory, hopsLeft - 1);
}

function nameOf(repository: string): string {
  return path.basename(repository, '.git');
}

function localPathOf(origin: string): string {
  try {
    return origin.startsWith('file:') ? fileURLToPath(origin) : origin;
  } catch {
    return origin;
  }
}
