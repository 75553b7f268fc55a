import type { Environment } from '@crewline/home';
import { BusError, toBusError } from '@crewline/protocol/wire';
import { CommanderError } from 'commander';
import { checkArgumentEncoding } from '../input/argument-encoding.ts';
import { Output } from '../output/output.ts';
import { createProgram } from './create-program.ts';
import { subcommandNamed } from './crewline-command.ts';

/** Runs one command line, and gives its exit code. */
export async function runProgram(args: string[], env: Environment): Promise<number> {
  // Known before parsing, so that a usage error comes as JSON too.
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const output = new Output(env, flags.includes('--json'));
  try {
    checkArgumentEncoding(args);
    await parse(args, env, output);
    return output.exitCode;
  } catch (error) {
    const failure = toBusError(error);
    await output.fail(failure);
    return failure.exitCode;
  }
}

async function parse(args: string[], env: Environment, output: Output): Promise<void> {
  let printed = '';
  const program = createProgram(env, output, (text) => (printed += text));
  try {
    const bare = output.canFillScreen ? 'station' : '--help';
    await program.parseAsync(args.length > 0 ? args : [bare], { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) throw usageError(error, subcommandNamed(program, program.args[0])?.name());
    const key = error.code === 'commander.version' ? 'version' : 'help';
    if (key === 'version' && args.some((arg) => !arg.startsWith('-'))) {
      throw new BusError(
        'bad_usage',
        '--version goes without a command, so nothing was done. Put -- before text that looks like a flag.',
      );
    }
    await (output.isJson ? output.json({ [key]: printed.trim() }) : output.write(printed));
  }
}

function usageError({ code, message }: CommanderError, command: string | undefined): BusError {
  const [cause = '', suggestion] = message.replace(/^error: /, '').split(/\n\((?=Did you mean)/);
  const sentences = [
    code === 'commander.help'
      ? 'That needs a command.'
      : `${cause.charAt(0).toUpperCase()}${cause.slice(1).replace(/\.?$/, '.')}`,
    suggestion?.replace(/\)$/, ''),
    code === 'commander.excessArguments' ? 'Put quotes around text of several words.' : undefined,
    `See: crewline ${command === undefined ? '' : `${command} `}--help`,
  ];
  return new BusError('bad_usage', sentences.filter((sentence) => sentence !== undefined).join(' '));
}
