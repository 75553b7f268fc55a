import { LIMITS } from '@crewline/protocol/wire';
import type { LogOptions } from '../crew/logs.ts';
import type { UpOptions } from '../crew/up.ts';
import { wholeNumber } from '../input/options.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import type * as Crews from '../crew/index.ts';

const load = (): Promise<typeof Crews> => import('../crew/index.ts');
const WHICH = "a crew's id or its roster's folder (default: the one started in this folder)";

export function addCrewCommands(program: CrewlineCommand, session: Session): void {
  program
    .command('up')
    .description("admit a roster and start its crew; with --task, print the result and exit by the task's status")
    .argument('[dir]', 'the folder of roster.yaml', '.')
    .option('--task <text>', 'give this to the entry member, and stop the crew when it ends; - reads standard input')
    .option('-y, --yes', 'run these capsules without asking')
    .option('--relock', 'pin edited capsules anew in murmur.lock')
    .option('--worktrees', 'give each member a git worktree of its own')
    .option('--tmux', 'run each coding agent in a tmux window that you can watch')
    .option('--timeout <duration>', 'cancel the task after this long (exit 4)')
    .option('--keep-going', 'go on waiting for the task after a member has died')
    .examples('up examples/review-crew --task "Review README.md"', 'up --worktrees --tmux')
    .action(async (dir: string, options: UpOptions) => (await load()).up(session, dir, options));

  program
    .command('down')
    .description('stop a crew; a worktree that has changes is kept')
    .argument('[crew]', WHICH)
    .option('-a, --all', 'stop every crew that this names, or without one every crew')
    .examples('down', 'down 3f9a', 'down --all')
    .action(async (named: string | undefined, { all }: { all?: true }) => (await load()).down(session, named, all));

  const crew = program.command('crew').description('look at crews').examples('crew status', 'crew logs lead');
  crew
    .command('status')
    .alias('list')
    .description('show the members of a crew, or of every crew that is up')
    .argument('[crew]', "a crew's id or its roster's folder")
    .examples('crew status', 'crew status 3f9a')
    .action(async (named: string | undefined) => (await load()).status(session, named));

  crew
    .command('logs')
    .description("print the end of members' logs, also after the crew has stopped")
    .argument('[member]', "a member's name or alias, or a crew's id (default: every member)")
    .option('--crew <crew>', WHICH)
    .option('-n, --lines <n>', 'this many lines of each', wholeNumber, LIMITS.pageSize)
    .option('-f, --follow', 'go on printing until the crew stops')
    .examples('crew logs', 'crew logs lead --follow')
    .action(async (member: string | undefined, options: LogOptions) => (await load()).logs(session, member, options));

  crew
    .command('supervise', { hidden: true })
    .description('run a crew; up runs this')
    .examples('crew supervise')
    .action(async () => (await load()).supervise(session));
}
