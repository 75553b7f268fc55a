import { Argument } from 'commander';
import type { Shell } from '../completion/index.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import { passiveClientFor, type Session } from '../program/session.ts';

const SHELLS: Shell[] = ['bash', 'zsh', 'fish'];

export function addCompletionCommands(program: CrewlineCommand, session: Session): void {
  program
    .command('completion')
    .description('print the script that makes Tab complete commands, flags, targets and ids')
    .addArgument(new Argument('<shell>', 'the shell that loads it').choices(SHELLS))
    .examples(
      'completion bash > ~/.local/share/bash-completion/completions/crewline',
      'completion fish > ~/.config/fish/completions/crewline.fish',
    )
    .action(async (shell: Shell) => {
      const { SCRIPTS } = await import('../completion/index.ts');
      const { output } = session;
      await (output.isJson ? output.json({ shell, script: SCRIPTS[shell] }) : output.write(SCRIPTS[shell]));
    });

  // What those scripts call. The line comes in the environment, where none of its words can pass for an argument.
  program
    .command('__complete', { hidden: true })
    .addArgument(new Argument('<shell>').choices(SHELLS))
    .action(async (shell: Shell) => {
      const { answerTab } = await import('../completion/index.ts');
      const { env, output } = session;
      await output.write(await answerTab(program, shell, env, () => passiveClientFor(env, session.caller)));
    });
}
