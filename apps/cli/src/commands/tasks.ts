import { findWorkingTree } from '@crewline/git';
import { currentFolder } from '@crewline/identity';
import {
  BusError,
  DEFAULT_LEASE,
  isFinalStatus,
  TASK_STATUSES,
  type Input,
  type Output,
  type TaskStatus,
} from '@crewline/protocol/wire';
import type { Command } from 'commander';
import { addBodyOptions, readBody, type BodyOptions } from '../input/body.ts';
import { addKeyOption, addPageOptions, addSortingOptions, collectList, oneOf } from '../input/options.ts';
import { readTyped } from '../input/read-text.ts';
import { addWaitOptions, holdFor, retryFor, TIMEOUT, timeoutSeconds, type WaitOptions } from '../input/wait-options.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import { moreHint } from '../views/page.ts';
import { taskBlocks, taskTable, taskTree } from '../views/tasks.ts';
import { addPlanCommands } from './plans.ts';
import { showChange } from './show-change.ts';
import { addRequirementOptions, addReviewCommands } from './task-review.ts';

type TargetOptions = Pick<Input<'createTask'>, 'project' | 'allowEmpty'>;

interface CreateOptions
  extends TargetOptions, BodyOptions, Pick<Input<'createTask'>, 'priority' | 'after' | 'vault' | 'review' | 'land'> {
  label?: string[];
  key?: string;
}

interface UpdateOptions extends Pick<Input<'updateTask'>, 'note' | 'skipReview' | 'skipLanding'> {
  change: boolean;
}

const ID = ['<id>', 'the task'] as const;
const TARGET = ['<target>', 'as for mail; a group makes a pool'] as const;
const NOTE = ['--note <text>', 'progress, a question or the result; - reads standard input'] as const;

function addTargetOptions<C extends Command>(command: C): C {
  return command
    .option('--allow-empty', 'accept a group that nobody else is in yet')
    .option('--project <name>', 'read a bare label or group in this project');
}

const isInGit = (): boolean => findWorkingTree(currentFolder() ?? '/') !== undefined;
const originOf = ({ env }: Session): { env: Session['env']; folder: string | undefined } => ({
  env,
  folder: currentFolder(),
});

export function addTaskCommands(program: CrewlineCommand, session: Session): void {
  const task = program
    .command('task')
    .description('hand over, claim and follow tasks')
    .examples(
      'task create @reviewer "Review the login flow"',
      'task claim',
      'task update t1 completed --note "Two findings."',
    );
  addGivingCommands(task, session);
  addPlanCommands(task, session);
  addTakingCommands(task, session);
  addReviewCommands(task, session);
  addLookingCommands(task, session);
}

function addGivingCommands(task: CrewlineCommand, session: Session): void {
  const create = task
    .command('create')
    .alias('add')
    .description('create a task; whoever can take it is told once it is ready')
    .argument(...TARGET)
    .argument('<title>', 'one line for lists');
  addKeyOption(addRequirementOptions(addTargetOptions(addSortingOptions(addBodyOptions(create)))), 'task')
    .option('--after <ids>', 'tasks that must be completed first; repeat it or use commas', collectList)
    .option('--vault <name>', 'keep it as a note in this vault too')
    .examples('task create bo "Write the migration" --file spec.md', 'task create @all "Deploy" --after t1,t2')
    .action(async (target: string, title: string, text: string | undefined, options: CreateOptions) => {
      const { body: flagged, file, label: labels, key, ...rest } = options;
      const body = await readBody(text, { body: flagged, file });
      await showChange(session, await session.bus.createTask({ ...rest, target, title, body, labels }, { key }));
    });

  addTargetOptions(task.command('reassign'))
    .description('open a task for another target')
    .argument(...ID)
    .argument(...TARGET)
    .option(...NOTE)
    .examples('task reassign t1 cy')
    .action(async (id: string, target: string, { note, ...options }: TargetOptions & { note?: string }) =>
      showChange(session, await session.bus.reassignTask({ ...options, id, target, note: await readTyped(note) })),
    );

  task
    .command('after')
    .description('make an open task come after others')
    .argument(...ID)
    .argument('<prerequisites...>', 'tasks that must be completed first')
    .option('--remove', 'take them out of its order instead')
    .examples('task after t3 t1 t2', 'task after t3 t1 --remove')
    .action(async (id: string, ids: string[], { remove }: { remove?: true }) =>
      showChange(session, await session.bus.orderTask({ id, [remove ? 'remove' : 'add']: ids })),
    );
}

function addTakingCommands(task: CrewlineCommand, session: Session): void {
  addKeyOption(addWaitOptions(task.command('claim'), 'until one, or this one, is ready'), 'claim')
    .description('take a task')
    .argument('[id]', 'default: your next ready task, by priority and then age')
    .option('--lease <duration>', `how long the claim outlasts your being away and silent (default: ${DEFAULT_LEASE})`)
    .examples('task claim', 'task claim t1 --lease 2h', 'task claim --wait --timeout 10m')
    .action(
      async (id: string | undefined, { lease, key, ...waiting }: WaitOptions & { lease?: string; key?: string }) => {
        const claiming = retryFor(waiting, ['no_ready_task', 'task_not_ready'], async (wait) => {
          const claim = (git?: Input<'claimTask'>['git']): Promise<Output<'claimTask'>> =>
            session.bus.claimTask({ id, lease, wait, git }, { key });
          return isInGit() ? (await import('../worktrees/index.ts')).claimFrom(originOf(session), claim) : claim();
        });
        const claimed = await session.output.whileWaiting('Waiting for a task', claiming);
        await session.output.show(claimed, () => taskBlocks(claimed.task));
        await session.output.warn(claimed.warnings);
      },
    );

  task
    .command('update')
    .description("change a task's status; open reopens it")
    .argument(...ID)
    .argument('<status>', oneOf(TASK_STATUSES))
    .option(...NOTE)
    .option('--no-change', 'complete a task that lands, although it needed no commit')
    .option('--skip-review', 'as a person, complete it without its review')
    .option('--skip-landing', 'as a person, complete it without landing it')
    .examples(
      'task update t1 completed --note "Merged as 4f2a."',
      'task update t1 needs_input --note "Which database?"',
      'task update t1 cancelled',
    )
    .action(async (id: string, status: TaskStatus, { note, change, ...skips }: UpdateOptions) => {
      const { bus } = session;
      const input = { ...skips, id, status, noChange: !change, note: await readTyped(note) };
      const worktrees = status === 'completed' && isInGit() ? await import('../worktrees/index.ts') : undefined;
      await showChange(session, await (worktrees?.updateFrom(originOf(session), bus, input) ?? bus.updateTask(input)));
    });

  task
    .command('release')
    .description('give a task back')
    .argument(...ID)
    .option(...NOTE)
    .examples('task release t1')
    .action(async (id: string, { note }: { note?: string }) =>
      showChange(session, await session.bus.releaseTask({ id, note: await readTyped(note) })),
    );
}

function addLookingCommands(task: CrewlineCommand, session: Session): void {
  const { output } = session;
  task
    .command('show')
    .description('show a task with its history')
    .argument(...ID)
    .examples('task show t1')
    .action(async (id: string) => {
      const shown = await session.bus.task({ id });
      await output.show(shown, () => taskBlocks(shown.task));
    });

  addPageOptions(task.command('list'))
    .description('list tasks, oldest first')
    .option('--status <statuses>', 'only these; repeat it or use commas', collectList)
    .option('--ready', 'only those that can be claimed now')
    .option('--mine', 'only those that you hold or could take')
    .option('--created', 'only those that you created')
    .option('--label <label>', 'only with this tag')
    .option('--project <name>', "only this project's")
    .option('--tree', 'show each under what it comes after')
    .examples('task list --ready --mine', 'task list --tree')
    .action(async ({ tree, ...query }: Input<'tasks'> & { tree?: true }) => {
      const page = await session.bus.tasks(query);
      await output.show(page, () =>
        page.tasks.length === 0
          ? ['No tasks.']
          : [...(tree ? taskTree(page.tasks) : [taskTable(page.tasks)]), ...moreHint(page)],
      );
    });

  task
    .command('wait')
    .description('wait for a final status; exits 1 unless it is completed')
    .argument(...ID)
    .option(...TIMEOUT)
    .examples('task wait t1 --timeout 1h')
    .action(async (id: string, { timeout }: { timeout?: string }) => {
      const waiting = holdFor(
        timeoutSeconds(timeout),
        (wait) => session.bus.task({ id, wait }),
        (seen) => isFinalStatus(seen.task.status),
      );
      const ended = await output.whileWaiting(`Waiting for ${id}`, waiting);
      const { status } = ended.task;
      if (!isFinalStatus(status))
        throw new BusError(
          'timed_out',
          `The task ${ended.task.id} is still ${status}. Wait again, or give a longer --timeout.`,
          ended,
        );
      if (status === 'completed' || !output.isJson) await output.show(ended, () => taskBlocks(ended.task));
      if (status !== 'completed')
        throw new BusError('task_not_completed', `The task ${ended.task.id} is ${status}. Its history says why.`, {
          ...ended,
          status,
        });
    });
}
