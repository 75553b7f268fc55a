import { wholeNumber } from '../input/options.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import type * as Snapshots from '../worktrees/index.ts';

const load = (): Promise<typeof Snapshots> => import('../worktrees/index.ts');

const ID = ['<id>', 'as snapshot list shows it'] as const;

export function addSnapshotCommands(program: CrewlineCommand, session: Session): void {
  const snapshot = program
    .command('snapshot')
    .description('get back uncommitted work, from the copies that are taken as agents work')
    .examples('snapshot list', 'snapshot restore s1a2b3c4d src/cart.js');

  snapshot
    .command('list')
    .description("list the snapshots of this repository's worktrees, newest first")
    .option('--all', 'those of every repository')
    .option('--limit <n>', 'at most this many (default: 20, and all with --json)', wholeNumber)
    .examples('snapshot list')
    .action(async (options: Snapshots.ListOptions) => (await load()).listSnapshots(session, options));

  snapshot
    .command('show')
    .description('list the files of a snapshot, and whether the worktree still has each like that')
    .argument(...ID)
    .examples('snapshot show s1a2b3c4d')
    .action(async (id: string) => (await load()).showSnapshot(session, id));

  snapshot
    .command('restore')
    .description('write the files of a snapshot back, after taking a snapshot of what they replace')
    .argument(...ID)
    .argument('[path...]', 'files or folders, from the current folder (default: all that it holds)')
    .option('--into <dir>', 'write them into this folder, and not into their worktree')
    .option('--staged', 'where the index had a version of its own, write that one')
    .examples('snapshot restore s1a2b3c4d', 'snapshot restore s1a2b3c4d src --into /tmp/rescued')
    .action(async (id: string, paths: string[], options: Snapshots.RestoreOptions) =>
      (await load()).restore(session, id, paths, options),
    );
}
