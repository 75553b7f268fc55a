// What a new checkout needs before it can build, beyond the files of its commit.
import fs from 'node:fs';
import path from 'node:path';
import type { Environment } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';
import { findWorkingTree, readOrigin } from './git-files.ts';
import { GitReader } from './git-reader.ts';
import { Git, withoutGitVariables } from './git.ts';

const CLONE_TIMEOUT_MS = 15 * 60_000;
const INCLUDE_FILE = '.worktreeinclude';

/** Copies the ignored files that the source's `.worktreeinclude` names. Links are copied as links. */
export function copyIncludedFiles(source: GitReader, folder: string, env: Environment): void {
  const { root } = source.tree;
  if (!fs.existsSync(path.join(root, INCLUDE_FILE))) return;
  const named = source.safeGit
    .run('ls-files', '-z', '--others', '--ignored', `--exclude-from=${INCLUDE_FILE}`)
    .split('\0');
  const files = source
    .ignoredAmong(named.filter((name) => name !== '' && !name.endsWith('/')))
    .filter((file) => hasRoomFor(file, folder));

  const tree = findWorkingTree(folder);
  const there = tree && new GitReader(tree, env);
  // Nothing is committed from a scratch clone, which also lacks the repository's own list of what to ignore.
  const safe = new Set(there?.repository === source.repository ? there.ignoredAmong(files) : files);
  const exposed = files.find((file) => !safe.has(file));
  if (exposed !== undefined) {
    throw new BusError(
      'git_failed',
      `${INCLUDE_FILE} names ${exposed}, which this commit does not ignore, so it could be committed. Commit a .gitignore that names it.`,
    );
  }
  for (const file of files) fs.cpSync(path.join(root, file), path.join(folder, file), { verbatimSymlinks: true });
}

function hasRoomFor(file: string, folder: string): boolean {
  const statOf = (...parts: string[]): fs.Stats | undefined =>
    fs.lstatSync(path.join(folder, ...parts), { throwIfNoEntry: false });
  // The commit may have a link in place of a folder, which would lead the copy elsewhere.
  const above = path.dirname(file).split('/');
  return !statOf(file) && !above.some((_, depth) => statOf(...above.slice(0, depth + 1))?.isSymbolicLink());
}

/**
 * Clones each submodule at its commit, from the source's own copy where that has it. `git submodule` would write to the
 * repository's config, and run what that names.
 */
export function checkOutSubmodules(source: GitReader | undefined, folder: string, env: Environment): void {
  const tree = fs.existsSync(path.join(folder, '.gitmodules')) ? findWorkingTree(folder) : undefined;
  if (!tree) return;
  const own = new GitReader(tree, env).safeGit;
  const git = new Git({ ...withoutGitVariables(env), GIT_TERMINAL_PROMPT: '0' }, '/', CLONE_TIMEOUT_MS, [
    'core.hooksPath=/dev/null',
  ]);
  const declared = own.ask('config', '-z', '--file', '.gitmodules', '--get-regexp', '^submodule\\..*\\.path$') ?? '';
  const commits = own.run('ls-files', '-z', '--stage').matchAll(/160000 (\w+) 0\t([^\0]+)/g);

  for (const [, commit = '', name = ''] of commits) {
    const [target, key] = [
      path.join(folder, name),
      declared
        .split('\0')
        .find((item) => item.endsWith(`\n${name}`))
        ?.split('\n')[0],
    ];
    if (key === undefined || fs.existsSync(path.join(target, '.git'))) continue;
    const theirs = source && findWorkingTree(path.join(source.tree.root, name));
    const copy = theirs && theirs.root !== source.tree.root ? new GitReader(theirs, env) : undefined;
    const url = own.ask('config', '--file', '.gitmodules', '--get', key.replace(/path$/, 'url')) ?? '';
    const from = copy?.commitOf(commit) ? copy.repository : remoteOf(url, source && readOrigin(source.repository));
    git.run('clone', '--quiet', '--no-checkout', '--template=', '--', from, target);
    git.in(target).run('checkout', '--quiet', '--detach', commit);
    checkOutSubmodules(copy, target, env);
  }
}

/** Like git itself, this takes no submodule from a path on this machine, which could be any private repository. */
function remoteOf(url: string, origin: string | undefined): string {
  const [, host, rest = ''] =
    /^((?:https?|ssh|git):\/\/[^/]+|[\w.@-]+:(?!:|\/\/))(.*)/.exec(/^\.\.?\//.test(url) ? (origin ?? '') : url) ?? [];
  if (host !== undefined) return /^\.\.?\//.test(url) ? host + path.posix.join(rest, url) : url;
  throw new BusError(
    'git_failed',
    `The submodule at ${url} is not in your own checkout. There, run: git submodule update --init --recursive`,
  );
}
