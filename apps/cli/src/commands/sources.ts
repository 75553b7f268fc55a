import { Option } from 'commander';
import { wholeNumber } from '../input/options.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import type { CommonOptions, ConfirmFlags, ResolveFlags, SourceCommands } from '../sources/source-commands.ts';

const ROLE = ['<role>', 'what the source is for, such as decisions.ledger'] as const;

export function addSourceCommands(program: CrewlineCommand, session: Session): void {
  const source = program
    .command('source')
    .description('ask where the source for a role is, and say where it should be')
    .option('--store <file>', 'the configuration (default: ~/.source-resolver/config.json)')
    .option('--home <dir>', 'what <HOME> stands for in paths')
    .option('--compat', 'print the keys, and use the exit codes, of source-resolver')
    .examples('source resolve project.instructions', 'source confirm decisions.ledger ~/notes/DECISIONS.md');

  async function run(work: (commands: SourceCommands) => Promise<void>): Promise<void> {
    const { runSourceCommand } = await import('../sources/source-commands.ts');
    await runSourceCommand(session, source.opts<CommonOptions>(), work);
  }

  source
    .command('resolve')
    .description('say where it is, or on a terminal ask; exits 3 unless it is resolved')
    .argument(...ROLE)
    .option('--scope <scope>', 'for an adapter')
    .option('--query <query>', 'for an adapter')
    .option(
      '--discovery-root <dir>',
      'look here for names like the role; repeat it',
      (dir: string, dirs?: string[]) => [...(dirs ?? []), dir],
    )
    .examples('source resolve project.decisions', 'source resolve decisions.ledger --discovery-root ~/notes')
    .action((role: string, flags: ResolveFlags) => run((commands) => commands.resolve(role, flags)));

  source
    .command('confirm')
    .alias('add')
    .description('make this the source of a role, ahead of anything else')
    .argument(...ROLE)
    .argument('<source>', 'its path, or a JSON object; with --compat a path is a file of JSON')
    .option('--by <who>', 'who confirms it (default: the caller)')
    .addOption(new Option('--bestaetigt-von <who>').hideHelp())
    .addOption(new Option('--stufe-herkunft <stage>').argParser(wholeNumber).hideHelp())
    .examples('source confirm decisions.ledger DECISIONS.md', `source confirm memory.curated '{"cli": "notes"}'`)
    .action((role: string, given: string, flags: ConfirmFlags) =>
      run((commands) => commands.confirm(role, given, flags)),
    );

  source
    .command('forget')
    .alias('remove')
    .description('turn off what was confirmed for a role')
    .argument(...ROLE)
    .examples('source forget decisions.ledger')
    .action((role: string) => run((commands) => commands.forget(role)));

  source
    .command('list-roles')
    .alias('list')
    .description('list the built-in and the configured roles, each as it resolves now')
    .examples('source list-roles')
    .action(() => run((commands) => commands.listRoles()));

  source
    .command('check-pointer')
    .description('say whether a path exists; exits 3 if not')
    .argument('<path>', 'it may hold <HOME> or ~')
    .examples(`source check-pointer '<HOME>/modules/tickets'`)
    .action((path: string) => run((commands) => commands.checkPointer(path)));

  source
    .command('check')
    .description('test every override, and every "type: pointer" skill under a folder; exits 3 on drift')
    .argument('[dir]', 'where to look for skills', '.')
    .examples('source check', 'source check .claude/skills')
    .action((dir: string) => run((commands) => commands.check(dir)));
}
