// The script that `crewline hook` loads. It has no parser, so that a hook starts fast and never exits with a usage error.
import { runHookCommand } from '@crewline/conversation';
import type { Environment } from '@crewline/home';
import { ownCommand, ownDaemon } from './installation.ts';
import { writeTo } from './output/write-to.ts';

export function runHook(args: string[], env: Environment): Promise<number> {
  return runHookCommand(args, {
    env,
    commandFor: ownCommand,
    daemon: ownDaemon(),
    // Node opens each of these streams when it is first used, and most hooks use only one.
    get input() {
      return process.stdin;
    },
    print: async (text) => !(await writeTo(process.stdout, text)),
    printError: async (text) => !(await writeTo(process.stderr, text)),
  });
}
