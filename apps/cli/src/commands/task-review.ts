import { currentFolder } from '@crewline/identity';
import type { Command } from 'commander';
import { readTyped } from '../input/read-text.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import { showChange } from './show-change.ts';

const ID = ['<id>', 'the task'] as const;

export function addRequirementOptions<C extends Command>(command: C): C {
  return command
    .option('--review <target>', 'who must approve the work before it counts as completed')
    .option('--land', 'count the work as completed only once "crewline land" has merged it');
}

export function addReviewCommands(task: CrewlineCommand, session: Session): void {
  const { env, output } = session;
  task
    .command('diff')
    .description("show a task's change, from this repository")
    .argument(...ID)
    .examples('task diff t1')
    .action(async (id: string) => {
      const { diffOfTask } = await import('../worktrees/index.ts');
      const diff = diffOfTask({ env, folder: currentFolder() }, (await session.bus.task({ id })).task);
      // A patch that goes to a file or a program must stay whole, and a terminal gets nothing that it would obey.
      if (!output.isJson && !output.isTerminal) await output.write(diff);
      else await output.show({ diff }, () => [diff === '' ? 'No change.' : { margin: '', passage: diff }]);
    });

  task
    .command('approve')
    .description('approve a task that is in review')
    .argument(...ID)
    .option('--commit <commit>', 'only if this is the commit in review')
    .option('--note <text>', 'for its history; - reads standard input')
    .examples('task approve t1', 'task approve t1 --commit 4f2a9c1')
    .action(async (id: string, { commit, note }: { commit?: string; note?: string }) =>
      showChange(session, await session.bus.approveTask({ id, commit, note: await readTyped(note) })),
    );

  task
    .command('rework')
    .description('send a task that is in review, or waits to land, back to its author')
    .argument(...ID)
    .requiredOption('--note <text>', 'what must change; - reads standard input')
    .examples('task rework t1 --note "Handle an empty cart."')
    .action(async (id: string, { note }: { note: string }) =>
      showChange(session, await session.bus.reworkTask({ id, note: await readTyped(note) })),
    );
}
