import { checkCommit } from '@crewline/conversation';
import type { InstalledGuard, RemovedGuard } from '@crewline/conversation/guard';
import { BusError, isHuman } from '@crewline/protocol/wire';
import { ownInstallation } from '../installation.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';

export function addGuardCommands(program: CrewlineCommand, session: Session): void {
  const guard = program
    .command('guard')
    .description('stop commits of files that another agent has reserved')
    .examples('guard install', 'guard check');

  guard
    .command('install')
    .description("add the check to this repository's pre-commit hook, beside what is there")
    .option('--remove', 'take it out again')
    .examples('guard install', 'guard install --remove')
    .action(async ({ remove = false }: { remove?: boolean }) => {
      const { installGuard, removeGuard } = await import('@crewline/conversation/guard');
      const { env } = session;
      await (remove
        ? showRemoved(session, removeGuard(env))
        : showInstalled(session, installGuard(env, ownInstallation())));
    });

  guard
    .command('check')
    .description('check the staged files, as the hook does; exits 5 if the commit should stop')
    .examples('guard check', 'guard check --as ada --json')
    .action(() => check(session));
}

const PERSONS_WAY_ON =
  'To commit them anyway, run `git commit --no-verify`, or first break the reservation with `crewline release --force PATTERN`.';

/** A conversation that has not joined is refused an answer, and is no person. */
function isPerson({ bus }: Session): Promise<boolean> {
  return bus.whoami({}).then(
    ({ agent }) => isHuman(agent),
    () => false,
  );
}

async function check(session: Session): Promise<void> {
  const { env, output } = session;
  const { checked, failure, conflicts, lines, confirm } = await checkCommit(env, () => session.bus);
  if (failure !== undefined) await output.note(`crewline: This commit was not checked for reserved files. ${failure}`);
  if (!output.isJson) for (const line of lines) await output.note(line);
  await confirm();
  if (conflicts.some(({ verdict }) => verdict === 'deny')) {
    const wayOn = (await isPerson(session)) ? ` ${PERSONS_WAY_ON}` : '';
    throw new BusError('reserved', `This commit has reserved files. Ask their holder, or leave them out.${wayOn}`, {
      conflicts,
    });
  }
  await output.show({ checked, conflicts }, () => []);
}

function showInstalled({ output }: Session, { isInWorktree, isShared, ...guard }: InstalledGuard): Promise<void> {
  const { changed, hook, earlierHook, unguardedWorktrees } = guard;
  return output.show({ installed: true, ...guard }, () => [
    `The guard is ${changed ? 'now' : 'already'} in ${hook}.`,
    ...(earlierHook === null ? [] : [`The hook that was there runs after it, from ${earlierHook}.`]),
    ...(isInWorktree
      ? ["That file is in the worktree. The guard's lines are safe to commit: they do nothing in other clones."]
      : []),
    ...(isShared ? ['Other repositories may share that hook. The guard acts only in those where you install it.'] : []),
    ...unguardedWorktrees.map((worktree) => `The worktree ${worktree} has hooks of its own. Run this there too.`),
  ]);
}

function showRemoved({ output }: Session, guard: RemovedGuard): Promise<void> {
  const { changed, hook, stillUsedBy } = guard;
  return output.show({ installed: false, ...guard }, () => [
    changed ? 'The guard is removed from this repository.' : 'The guard was not installed in this repository.',
    ...(stillUsedBy.length > 0 ? [`Its lines stay in ${hook} for ${stillUsedBy.join(', ')}.`] : []),
  ]);
}
