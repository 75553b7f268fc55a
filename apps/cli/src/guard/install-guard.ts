import fs from 'node:fs';
import path from 'node:path';
import { installLauncher, writing, type Installation } from '@crewline/harness/setup';
import { locateHome } from '@crewline/home';
import { Git } from '@crewline/identity';
import type { Session } from '../program/session.ts';
import { addToHook, isGuarded, keptHookOf, removeFromHook } from './edit-hook.ts';
import { findHook, isInside, isTracked, listWorktrees, type Hook } from './find-hook.ts';
import { CONFIG_SECTION, LAUNCHER_KEY } from './hook-script.ts';
import { dropUser, noteUser } from './shared-hook.ts';

interface Repository {
  git: Git;
  gitDirectory: string;
  worktrees: string[];
  hook: Hook;
}

export async function installGuard({ env, output }: Session, installation: Installation): Promise<void> {
  const { git, gitDirectory, worktrees, hook } = openRepository(new Git(env));
  const home = locateHome(env);
  const isInWorktree = !isInside(gitDirectory, hook) && worktrees.some((worktree) => isInside(worktree, hook));
  const isShared = !isInWorktree && !isInside(gitDirectory, hook);

  const wroteLauncher = installLauncher(home, installation);
  const wroteHook = writing(hook.file, () => addToHook(hook, isTracked(git, hook)));
  if (isShared) writing(hook.file, () => noteUser(hook, gitDirectory));
  const wasOn = git.ask('config', '--local', '--get', LAUNCHER_KEY) === home.launcher;
  if (!wasOn) git.run('config', '--local', '--replace-all', LAUNCHER_KEY, home.launcher);

  const changed = wroteLauncher || wroteHook || !wasOn;
  const earlierHook = fs.existsSync(keptHookOf(hook)) ? keptHookOf(hook) : null;
  const unguardedWorktrees = worktrees.filter((worktree) => !isGuarded(findHook(git, worktree)));
  await output.show({ installed: true, changed, hook: hook.file, earlierHook, unguardedWorktrees }, () => [
    `The guard is ${changed ? 'now' : 'already'} in ${hook.file}.`,
    ...(earlierHook === null ? [] : [`The hook that was there runs after it, from ${earlierHook}.`]),
    ...(isInWorktree
      ? ["That file is in the worktree. The guard's lines are safe to commit: they do nothing in other clones."]
      : []),
    ...(isShared ? ['Other repositories may share that hook. The guard acts only in those where you install it.'] : []),
    ...unguardedWorktrees.map((worktree) => `The worktree ${worktree} has hooks of its own. Run this there too.`),
  ]);
}

export async function removeGuard({ env, output }: Session): Promise<void> {
  const { git, gitDirectory, hook } = openRepository(new Git(env));
  const stillUsedBy = writing(hook.file, () => dropUser(hook, gitDirectory));
  const wroteHook = stillUsedBy.length === 0 && writing(hook.file, () => removeFromHook(hook));
  const wasOn = git.ask('config', '--local', '--get', LAUNCHER_KEY) !== undefined;
  if (wasOn) git.run('config', '--local', '--remove-section', CONFIG_SECTION);

  const changed = wroteHook || wasOn;
  await output.show({ installed: false, changed, hook: hook.file, stillUsedBy }, () => [
    changed ? 'The guard is removed from this repository.' : 'The guard was not installed in this repository.',
    ...(stillUsedBy.length > 0 ? [`Its lines stay in ${hook.file} for ${stillUsedBy.join(', ')}.`] : []),
  ]);
}

function openRepository(here: Git): Repository {
  const worktree = here.worktree();
  const git = here.in(worktree);
  return {
    git,
    gitDirectory: fs.realpathSync.native(path.resolve(worktree, git.run('rev-parse', '--git-common-dir'))),
    worktrees: [...new Set([worktree, ...listWorktrees(git)])],
    hook: findHook(git, worktree),
  };
}
