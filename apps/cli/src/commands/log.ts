import { findWorkingTree } from '@crewline/git';
import { currentFolder } from '@crewline/identity';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import { logInOneScreen, wholeLog } from '../views/log.ts';

export function addLogCommand(program: CrewlineCommand, session: Session): void {
  program
    .command('log')
    .description('report in one screen what needs you, what was finished and what is stuck')
    .option('--since <duration>', 'how far back to look (default: 8h)')
    .option('-a, --all', 'list everything, however long that is')
    .examples('log', 'log --since 2d --all', 'log --json')
    .action(async ({ since, all }: { since?: string; all?: true }) => {
      const log = await session.bus.log({ since });
      const rest = `crewline log ${since === undefined ? '' : `--since ${since.replaceAll(' ', '')} `}--all`;
      const folder = currentFolder();
      const isInGit = folder !== undefined && findWorkingTree(folder) !== undefined;
      const take = isInGit ? (await import('../worktrees/index.ts')).workToTake(folder, session.env) : undefined;
      const report = { ...log, take: take ?? null };
      await session.output.show(report, () =>
        all ? wholeLog(report) : logInOneScreen(report, rest, session.output.columns),
      );
    });
}
