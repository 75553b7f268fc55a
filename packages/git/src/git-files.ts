import fs from 'node:fs';
import path from 'node:path';

// Every command finds its project, so git's files are read directly: starting git would cost more than the command.

export function realPath(file: string): string {
  try {
    return fs.realpathSync.native(file);
  } catch {
    return file;
  }
}

/** The file, and the folders above it, need not exist. */
export function realFile(file: string): string {
  const parent = path.dirname(file);
  return realPath(parent === file ? file : path.join(realFile(parent), path.basename(file)));
}

function readText(file: string): string | undefined {
  try {
    // trim() also takes off a BOM.
    return fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(file, 'utf8').trim() : undefined;
  } catch {
    return undefined;
  }
}

function isGitDirectory(directory: string): boolean {
  const has = (name: string): boolean => fs.existsSync(path.join(directory, name));
  return has('HEAD') && (has('objects') || has('commondir'));
}

/** The git directory of a checkout, a worktree or a bare repository at exactly this folder. */
export function gitDirectoryAt(folder: string): string | undefined {
  const dotGit = path.join(folder, '.git');
  const pointer = readText(dotGit)?.match(/^gitdir:\s*(.+)/)?.[1];
  return [pointer === undefined ? dotGit : path.resolve(folder, pointer), folder].find(isGitDirectory);
}

export function findCheckout(folder: string): { root: string; gitDirectory: string } | undefined {
  const gitDirectory = gitDirectoryAt(folder);
  if (gitDirectory !== undefined) return { root: folder, gitDirectory };
  const parent = path.dirname(folder);
  return parent === folder ? undefined : findCheckout(parent);
}

export function findGitDirectory(folder: string): string | undefined {
  return findCheckout(folder)?.gitDirectory;
}

/** The ref that the HEAD file names. Undefined for a detached HEAD. */
export function readHeadRef(gitDirectory: string): string | undefined {
  return readText(path.join(gitDirectory, 'HEAD'))?.match(/^ref: (.+)/)?.[1];
}

/** The commit that HEAD is at. Undefined before the first commit, and where the refs are in a binary table. */
export function readHeadCommit(gitDirectory: string): string | undefined {
  const ref = readHeadRef(gitDirectory);
  const common = commonDirectoryOf(gitDirectory);
  const loose = readText(ref === undefined ? path.join(gitDirectory, 'HEAD') : path.join(common, ref));
  const packed = (): string | undefined =>
    readText(path.join(common, 'packed-refs'))
      ?.split('\n')
      .find((line) => line.endsWith(` ${ref ?? ''}`));
  return /^[0-9a-f]{40,64}\b/.exec(loose ?? packed() ?? '')?.[0];
}

/** A checkout that has working files, as a bare repository has not. */
export interface WorkingTree {
  root: string;
  gitDirectory: string;
}

/** The one around a folder, which need not exist. */
export function findWorkingTree(folder: string): WorkingTree | undefined {
  const checkout = findCheckout(realPath(folder));
  if (!checkout || checkout.root === checkout.gitDirectory) return undefined;
  return { ...checkout, root: realPath(checkout.root) };
}

/** The files that git rewrites when it commits, stages or switches branches. */
export function stateFilesOf(gitDirectory: string): string[] {
  return ['HEAD', 'index', 'logs/HEAD'].map((name) => path.join(gitDirectory, name));
}

/** The directory that all of a repository's worktrees share. */
export function commonDirectoryOf(gitDirectory: string): string {
  return realPath(path.resolve(gitDirectory, readText(path.join(gitDirectory, 'commondir')) ?? '.'));
}

/** The worktrees of the same repository, this one included. */
export function worktreesBeside({ gitDirectory }: WorkingTree): WorkingTree[] {
  const common = commonDirectoryOf(gitDirectory);
  const folder = path.join(common, 'worktrees');
  const linked = (fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(folder) : []).map(
    (name) => path.resolve(folder, name, readText(path.join(folder, name, 'gitdir')) ?? '.'),
  );
  return [common, ...linked]
    .flatMap((dotGit) => findWorkingTree(path.dirname(dotGit)) ?? [])
    .filter((tree) => commonDirectoryOf(tree.gitDirectory) === common);
}

export function readOrigin(commonDirectory: string): string | undefined {
  let isInOrigin = false;
  for (const line of readText(path.join(commonDirectory, 'config'))?.split('\n') ?? []) {
    const [, section, setting = ''] = /^\s*(?:\[([^\]]*)\])?\s*(.*)/.exec(line) ?? [];
    if (section !== undefined) isInOrigin = /^remote(\s+"|\.)origin"?$/i.test(section.trim());
    const [, quoted, plain] = /^url\s*=\s*(?:"([^"]*)"|([^#;]*))/i.exec(setting) ?? [];
    const url = (quoted ?? plain)?.trim();
    if (isInOrigin && url) return url;
  }
  return undefined;
}
