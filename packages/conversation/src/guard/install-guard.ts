import fs from 'node:fs';
import { Repository } from '@crewline/git';
import { installLauncher, writing, type Installation } from '@crewline/harness/setup';
import { locateHome, type Environment } from '@crewline/home';
import { addToHook, isGuarded, keptHookOf, removeFromHook } from './edit-hook.ts';
import { findHook, isInside, type Hook } from './find-hook.ts';
import { CONFIG_SECTION, LAUNCHER_KEY } from './hook-script.ts';
import { dropUser, noteUser } from './shared-hook.ts';

interface Target {
  repository: Repository;
  gitDirectory: string;
  worktrees: string[];
  hook: Hook;
}

export interface InstalledGuard {
  changed: boolean;
  hook: string;
  /** Where the hook that was there has gone, if it could not take the guard's lines. */
  earlierHook: string | null;
  unguardedWorktrees: string[];
  isInWorktree: boolean;
  /** The hooks folder is outside the repository, and may serve others. */
  isShared: boolean;
}

export interface RemovedGuard {
  changed: boolean;
  hook: string;
  stillUsedBy: string[];
}

export function installGuard(env: Environment, installation: Installation): InstalledGuard {
  const { repository, gitDirectory, worktrees, hook } = findTarget(env);
  const home = locateHome(env);
  const isInWorktree = !isInside(gitDirectory, hook) && worktrees.some((worktree) => isInside(worktree, hook));
  const isShared = !isInWorktree && !isInside(gitDirectory, hook);

  const wroteLauncher = installLauncher(home, installation);
  const wroteHook = writing(hook.file, () => addToHook(hook, repository.isTracked(hook.file)));
  if (isShared) writing(hook.file, () => noteUser(hook, gitDirectory));
  const wasOn = repository.localSetting(LAUNCHER_KEY) === home.launcher;
  if (!wasOn) repository.setLocalSetting(LAUNCHER_KEY, home.launcher);

  const changed = wroteLauncher || wroteHook || !wasOn;
  const earlierHook = fs.existsSync(keptHookOf(hook)) ? keptHookOf(hook) : null;
  const unguardedWorktrees = worktrees.filter((worktree) => !isGuarded(findHook(repository, worktree)));
  return { changed, hook: hook.file, earlierHook, unguardedWorktrees, isInWorktree, isShared };
}

export function removeGuard(env: Environment): RemovedGuard {
  const { repository, gitDirectory, hook } = findTarget(env);
  const stillUsedBy = writing(hook.file, () => dropUser(hook, gitDirectory));
  const wroteHook = stillUsedBy.length === 0 && writing(hook.file, () => removeFromHook(hook));
  const wasOn = repository.localSetting(LAUNCHER_KEY) !== undefined;
  if (wasOn) repository.removeLocalSection(CONFIG_SECTION);

  const changed = wroteHook || wasOn;
  return { changed, hook: hook.file, stillUsedBy };
}

function findTarget(env: Environment): Target {
  const worktree = new Repository(env).worktree();
  const repository = new Repository(env, worktree);
  return {
    repository,
    gitDirectory: repository.commonDirectory(),
    worktrees: [...new Set([worktree, ...repository.worktrees()])],
    hook: findHook(repository, worktree),
  };
}
