import { findWorkingTree } from '@crewline/git';
import { currentFolder } from '@crewline/identity';
import type { Block } from '../output/view.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import { logInOneScreen, wholeLog } from '../views/log.ts';

interface LogOptions {
  since?: string;
  all?: true;
}

export function addLogCommand(program: CrewlineCommand, session: Session): void {
  program
    .command('log')
    .description('report in one screen what needs you, what was finished and what is stuck')
    .option('--since <duration>', 'how far back to look (default: 8h)')
    .option('-a, --all', 'list everything, however long that is')
    .examples('log', 'log --since 2d --all', 'log --json')
    .action((options: LogOptions) => showLog(session, options));
}

/** A run puts its own words before the report, and its own fields into the JSON. */
export async function showLog(
  { bus, env, output }: Session,
  { since, all }: LogOptions,
  { heading = [], fields = {} }: { heading?: Block[]; fields?: object } = {},
): Promise<void> {
  const folder = currentFolder();
  const isInGit = folder !== undefined && findWorkingTree(folder) !== undefined;
  const take = isInGit ? (await import('../worktrees/index.ts')).workToTake(folder, env) : undefined;
  const log = { ...(await bus.log({ since })), take: take ?? null, ...fields };
  const rest = `crewline log ${since === undefined ? '' : `--since ${since.replaceAll(' ', '')} `}--all`;
  await output.show(log, () => [...heading, ...(all ? wholeLog(log) : logInOneScreen(log, rest, output.columns))]);
}
