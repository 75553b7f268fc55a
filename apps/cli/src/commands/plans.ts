import { PRIORITIES } from '@crewline/format';
import type { Input } from '@crewline/protocol/wire';
import { readBody, type BodyOptions } from '../input/body.ts';
import { addKeyOption, oneOf } from '../input/options.ts';
import { readTyped } from '../input/read-text.ts';
import type { ImportOptions } from '../plan/import-file.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import { importBlocks } from '../views/plans.ts';
import { showChange } from './show-change.ts';
import { addRequirementOptions } from './task-review.ts';

type EditOptions = BodyOptions & Pick<Input<'editTask'>, 'title' | 'priority'>;

/** The subcommands of `task` that bring in a plan, and correct its tasks afterwards. */
export function addPlanCommands(task: CrewlineCommand, session: Session): void {
  addRequirementOptions(task.command('import'))
    .description('create the tasks of a Markdown plan, all or none; importing again adds what is new')
    .argument('<file>', "a checklist, or Spec Kit's tasks.md; - reads standard input")
    .option('--to <target>', "for the items that name none (default: @all, the project's pool)")
    .option('--project <name>', 'import it into this project')
    .option('--dry-run', 'show the tree of tasks, and store nothing')
    .examples('task import plan.md --dry-run', 'task import specs/001-login/tasks.md --to @dev')
    .action(async (file: string, { to: target, ...options }: ImportOptions & { to?: string }) => {
      const { importPlanFile } = await import('../plan/import-file.ts');
      const imported = await importPlanFile(session.bus, file, { ...options, target });
      await session.output.show(imported, () => importBlocks(imported));
      await session.output.warn(imported.warnings);
    });

  task
    .command('edit')
    .description('change an unfinished task; its holder is told')
    .argument('<id>', 'the task')
    .option('--title <text>', 'one line for lists')
    .option('--body <text>', 'the text, in Markdown; - reads standard input')
    .option('-f, --file <path>', 'read the body from this file')
    .option('--priority <priority>', oneOf(PRIORITIES))
    .examples('task edit t3 --priority urgent', 'task edit t3 --file spec.md')
    .action(async (id: string, { title, priority, ...text }: EditOptions) =>
      showChange(session, await session.bus.editTask({ id, title, priority, body: await readBody(undefined, text) })),
    );

  addKeyOption(task.command('comment'), 'comment')
    .description("add to a task's history; its creator and its holder are told")
    .argument('<id>', 'the task')
    .argument('<text>', 'the comment; - reads standard input')
    .examples('task comment t3 "The schema is in db/orders.sql."')
    .action(async (id: string, text: string, { key }: { key?: string }) =>
      showChange(session, await session.bus.commentOnTask({ id, text: await readTyped(text) }, { key })),
    );

  task
    .command('cancel')
    .description('cancel a task; its holder is told')
    .argument('<id>', 'the task')
    .option('--note <text>', 'the reason; - reads standard input')
    .examples('task cancel t3 --note "No longer needed."')
    .action(async (id: string, { note }: { note?: string }) =>
      showChange(session, await session.bus.updateTask({ id, status: 'cancelled', note: await readTyped(note) })),
    );
}
