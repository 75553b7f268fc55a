import path from 'node:path';
import { isConnected } from '@crewline/conversation';
import { harnessVariables } from '@crewline/harness';
import { shellOriginOf } from '@crewline/identity';
import { BusError } from '@crewline/protocol/wire';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';

export function addUnsetCommand(program: CrewlineCommand, { env, output }: Session): void {
  program
    .command('unset')
    .description("print the shell commands that clear a coding agent's variables, for a shell that has inherited them")
    .examples('unset')
    .action(async () => {
      const shell = shellOriginOf(env);
      if (shell?.pid !== undefined && isConnected(shell, env))
        throw new BusError(
          'operator_only',
          "This runs inside a coding agent's conversation, whose variables are its own.",
        );
      const variables = harnessVariables().filter((name) => env[name] !== undefined);
      const unset = path.basename(env.SHELL ?? '') === 'fish' ? 'set --erase' : 'unset';
      // A tmux server would hand them to each new window again.
      const inTmux = env.TMUX ? variables.map((name) => `tmux set-environment -gu ${name};`) : [];
      await output.show({ variables }, () => [...variables.map((name) => `${unset} ${name};`), ...inTmux]);
    });
}
