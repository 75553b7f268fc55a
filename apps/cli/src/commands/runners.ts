import { harnessNames } from '@crewline/harness';
import { collectList, oneOf, wholeNumber } from '../input/options.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import type * as Runners from '../runner/index.ts';

const load = (): Promise<typeof Runners> => import('../runner/index.ts');

export function addRunnerCommands(program: CrewlineCommand, session: Session): void {
  program
    .command('run')
    .description('work through a plan with agents, and land their work on one branch; exits 1 unless all of it lands')
    .argument('[file]', "a Markdown plan (default: the project's open tasks)")
    .requiredOption('--harness <harness>', `${oneOf(harnessNames)}; repeat it or use commas`, collectList)
    .option('--workers <n>', 'how many agents work at once (default: 3)', wholeNumber)
    .option('--for <duration>', 'when to stop, with all work kept (default: 8h)')
    .option('--review', 'have another agent approve each task before it lands')
    .option('-y, --yes', 'start without asking, whatever the warnings')
    .examples('run PLAN.md --harness claude,codex --workers 3 --for 8h', 'run --harness claude --review --yes')
    .action(async (file: string | undefined, options: Runners.RunOptions) =>
      (await load()).run(session, file, options),
    );

  program
    .command('spawn')
    .description('start an agent, which goes on until it is stopped or its task has ended')
    .argument('<harness>', oneOf(harnessNames))
    .argument('[prompt]', 'what it is to do first; - reads standard input')
    .option('--task <id>', 'claim this task for it')
    .option('--worktree', 'give it a new worktree, on a branch of its own')
    .option('--role <role>', 'the group that it joins')
    .option('--count <n>', 'start this many', wholeNumber)
    .option('--tmux', 'run it in a tmux window, and not headless')
    .examples('spawn claude "Find out why the build is slow"', 'spawn codex --task t4 --worktree')
    .action(async (harness: string, prompt: string | undefined, options: Runners.SpawnOptions) =>
      (await load()).spawn(session, harness, prompt, options),
    );

  program
    .command('stop')
    .description('end agents that spawn or run has started; their work is kept')
    .argument('<target>', 'an agent or a group')
    .examples('stop brisk-otter', 'stop @all')
    .action(async (target: string) => (await load()).stop(session, target));

  program
    .command('handoff')
    .description('give a task, with its worktree, its uncommitted work and its reservations, to another agent')
    .argument('<id>', 'the task')
    .option('--to <target>', 'an agent that is on the bus')
    .option('--spawn <harness>', 'a new agent of this harness')
    .examples('handoff t4 --spawn codex', 'handoff t4 --to bo')
    .action(async (id: string, options: Runners.HandoffOptions) => (await load()).handoff(session, id, options));

  program
    .command('supervise', { hidden: true })
    .description('run agents; spawn runs this')
    .examples('supervise')
    .action(async () => (await load()).supervise(session));
}
