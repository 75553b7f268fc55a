import { approve, isApproved, planCrew, type CrewPlan } from '@crewline/crew';
import { admitProject, reportOn } from '@crewline/crew/project';
import { installLauncher } from '@crewline/harness/setup';
import { locateHome, prepareHome, type Home } from '@crewline/home';
import { detectProject } from '@crewline/identity';
import { BusError, isBusError, LIMITS } from '@crewline/protocol/wire';
import { canAsk, confirm } from '../input/confirm.ts';
import { readTyped } from '../input/read-text.ts';
import { timeoutSeconds } from '../input/wait-options.ts';
import { ownCommand } from '../installation.ts';
import { requireOperator } from '../program/require-operator.ts';
import type { Session } from '../program/session.ts';
import { requireSources } from './requirements.ts';
import { runTask } from './run-task.ts';
import { startSupervisor } from './supervisor.ts';
import { crewBlocks, logBlock, nextStepBlock, planBlocks, windowBlocks } from './views.ts';

export interface UpOptions {
  task?: string;
  yes?: true;
  relock?: true;
  worktrees?: true;
  tmux?: true;
  timeout?: string;
  keepGoing?: true;
}

export async function up(here: Session, dir: string, options: UpOptions): Promise<void> {
  const { env, output } = here;
  const { relock = false, worktrees = false, tmux = false, keepGoing = false } = options;
  const task = await readTask(options);
  const seconds = timeoutSeconds(options.timeout);
  const home = locateHome(env);

  const project = admitProject(dir, { env, relock });
  const [node, script = ''] = ownCommand();
  const installation = { node, script };
  const cwd = here.context.cwd ?? project.folder;
  const plan = planCrew(project, { cwd, env, home, installation, worktrees, tmux });
  const session = here.onBusOf(plan.workFolder);
  await requireSources(plan);
  const entry = plan.members.find((member) => member.entry);
  if (task !== undefined && entry?.holds === 0) {
    const message = `The lifecycle of the entry member ${entry.name} holds no tasks. Give its capsule a queue, or drop --task.`;
    throw new BusError('member_full', message, { member: entry.name });
  }
  // Before anything is asked or saved, since agreeing to a capsule is the operator's to do.
  const { paused } = await requireOperator(session, 'start a crew');
  const { warnings: overflows, leftOut } = reportOn(project);
  const warnings = [
    ...plan.warnings,
    ...(paused ? ['Waking is paused, so no coding agent takes a turn until: crewline resume'] : []),
    ...project.unpacked
      .filter(({ isStale }) => isStale)
      .map(({ capsule, source }) => `${source} has changed since ${capsule} was packed, so it is packed anew.`),
    ...overflows,
    ...(leftOut ? [`${leftOut.message} ${leftOut.fix}`] : []),
  ];
  await output.aside([...planBlocks(plan), ...warnings]);
  prepareHome(home);
  await ask(home, plan, options.yes);
  project.save();

  installLauncher(home, installation);
  const { position: after } = await session.bus.journal({});
  const signal = session.untilInterrupted();
  const caller = { ...session.caller, project: detectProject(plan.workFolder, session.env) };
  const supervisor = await output
    .whileWaiting('Starting', startSupervisor(session, home, { plan, caller }, signal))
    .catch(async (error: unknown) => {
      const { member, log } = isBusError(error, 'crew_failed') ? error.details : {};
      if (typeof member === 'string' && typeof log === 'string') await output.aside([logBlock(member, log)]);
      throw error;
    });

  const { crew } = supervisor;
  await output.aside(windowBlocks(crew, plan));
  if (task !== undefined)
    return runTask(session, supervisor, { text: task, seconds, keepGoing, signal, warnings, after });
  await supervisor.letGo();
  await output.show({ crew, warnings }, () => [...crewBlocks(crew, []), nextStepBlock(crew)]);
}

async function readTask({ task, timeout, keepGoing }: UpOptions): Promise<string | undefined> {
  if (task === undefined && (timeout ?? keepGoing) !== undefined)
    throw new BusError('bad_usage', '--timeout and --keep-going are about --task. Add --task.');
  const text = await readTyped(task);
  if (text === undefined || (/\S/.test(text) && text.length <= LIMITS.taskTextLength)) return text?.trim();
  throw new BusError('invalid_input', `A task has 1 to ${LIMITS.taskTextLength} characters. Give another --task.`);
}

async function ask(home: Home, plan: CrewPlan, yes = false): Promise<void> {
  if (!yes && !isApproved(home, plan)) {
    if (!canAsk()) {
      const members = plan.members.map(({ name, capsule, version, sha256 }) => ({ name, capsule, version, sha256 }));
      const message =
        'These capsules have not run here before, and there is no terminal to ask on. Add --yes to run them.';
      throw new BusError('confirmation_needed', message, { members });
    }
    if (!(await confirm('These run as you, with your files. Start them?')))
      throw new BusError('declined', 'No member was started.');
  }
  approve(home, plan);
}
