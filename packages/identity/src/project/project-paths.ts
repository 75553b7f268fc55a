import fs from 'node:fs';
import path from 'node:path';
import { findCheckout, gitDirectoryAt, realPath } from '@crewline/git';
import { followLinks, type Environment } from '@crewline/home';
import { escapePattern, parsePattern, unescapePattern } from '@crewline/patterns';
import { BusError } from '@crewline/protocol/wire';
import { detectProject } from './detect-project.ts';
import { diskIgnoresCase } from './letter-case.ts';

interface ProjectPath {
  /** Relative to the worktree's root, and empty for the root itself. */
  path: string;
  worktree: string;
}

/** The stored spelling of each path or glob, as typed in this folder. */
export function toProjectPatterns(typed: string[], cwd: string, env: Environment): string[] {
  const folder = realPath(path.resolve(cwd));
  return typed.map((text) => toProjectPattern(text, folder, env));
}

/** The stored spelling of one literal file, unescaped. Undefined unless it is inside the folder's project. */
export function toProjectPath(file: string, cwd: string, env: Environment): ProjectPath | undefined {
  const folder = realPath(path.resolve(cwd));
  const found = locate(file.split('/').reduce(enter, path.isAbsolute(file) ? '/' : folder), folder, env);
  return found?.path === '' ? undefined : found;
}

/** What a request to reserve these says of them: their stored spellings, their worktree, and how its disk treats case. */
export function locatePatterns(
  typed: string[],
  cwd: string,
  env: Environment,
): { patterns: string[]; worktree: string; ignoreCase?: true } {
  const patterns = toProjectPatterns(typed, cwd, env);
  const worktree = worktreeOfPatterns(typed, cwd, env);
  return { patterns, worktree, ignoreCase: diskIgnoresCase(worktree) };
}

/** The worktree that these were all found in, and otherwise the folder's own. */
function worktreeOfPatterns(typed: string[], cwd: string, env: Environment): string {
  const folder = realPath(path.resolve(cwd));
  const [first, ...others] = new Set(
    typed.map((text) => locate(splitAtWildcard(text, folder).base, folder, env)?.worktree),
  );
  return (others.length === 0 ? first : undefined) ?? rootOf(folder).toWellFormed();
}

/** The root of the repository that a file is in, or would be. */
export function checkoutOf(file: string): string | undefined {
  return findCheckout(path.dirname(file))?.root;
}

function toProjectPattern(typed: string, folder: string, env: Environment): string {
  // These would pass for the folder and for a name in it, so they are handed over as typed, to be refused.
  if (typed === '' || (typed.startsWith('!') && !isThere(`${folder}/${typed.replace(/\/.*/s, '')}`)))
    parsePattern(typed);

  const { base, glob } = splitAtWildcard(typed, folder);
  const found = locate(base, folder, env);
  if (!found) {
    const root = rootOf(folder);
    throw new BusError(
      'outside_project',
      `${JSON.stringify(typed)} is outside the project at ${root}. Name a path inside it, or run this from the project that has the path.`,
      { path: typed, worktree: root },
    );
  }
  const segments = [escapePattern(found.path), ...glob].filter((segment) => segment !== '' && segment !== '.');
  return parsePattern(segments.join('/').normalize('NFC') || '**').text;
}

/** Walks the segments that are names. One that exists as typed is a name, whatever characters it has. */
function splitAtWildcard(typed: string, folder: string): { base: string; glob: string[] } {
  const segments = typed.split('/');
  let base = path.isAbsolute(typed) ? '/' : folder;
  for (const [index, segment] of segments.entries()) {
    const name = isThere(`${base}/${segment}`) ? segment : unescapePattern(segment);
    if (name === undefined) return { base, glob: segments.slice(index) };
    base = enter(base, name);
  }
  return { base, glob: [] };
}

/** One step at a time, as the system goes, so that `..` after a link leaves the link's target. */
function enter(folder: string, name: string): string {
  const entry = path.join(folder, name);
  try {
    return followLinks(entry);
  } catch {
    // A loop of links, or a folder that cannot be read, is known only by its name.
    return entry;
  }
}

function isThere(file: string): boolean {
  try {
    return fs.lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}

function rootOf(folder: string): string {
  return findCheckout(folder)?.root ?? folder;
}

/** Finds the nearest checkout of the folder's project around a file, passing over submodules and other repositories. */
function locate(file: string, folder: string, env: Environment): ProjectPath | undefined {
  const ownRoot = rootOf(folder);
  for (let root = file; ; root = path.dirname(root)) {
    if (root === ownRoot || isCheckoutOfSameProject(root, folder, env)) {
      return { path: path.relative(root, file).toWellFormed().normalize('NFC'), worktree: root.toWellFormed() };
    }
    if (root === path.dirname(root)) return undefined;
  }
}

function isCheckoutOfSameProject(root: string, folder: string, env: Environment): boolean {
  const gitDirectory = gitDirectoryAt(root);
  if (gitDirectory === undefined || gitDirectory === root) return false;
  return detectProject(root, env).key === detectProject(folder, env).key;
}
