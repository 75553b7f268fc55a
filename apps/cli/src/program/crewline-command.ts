import { Command, type ParseOptionsResult } from 'commander';

/** No argument can hold a NUL, so this can mark one. */
const OPERAND = '\0';
const FLAG = /^(--|-[a-z]\d*|--[a-z][\w-]*(=.*)?)$/is;

function takesValue(command: Command, flag: string | undefined): boolean {
  return (
    flag !== undefined &&
    command.options.some((option) => option.required && [option.long, option.short].includes(flag))
  );
}

export function subcommandNamed(command: Command, word: string | undefined): Command | undefined {
  return command.commands.find((each) => [each.name(), ...each.aliases()].some((name) => name === word));
}

/** The subcommand that these arguments name, then its own, and so on. */
function subcommandsIn(command: Command, args: string[]): Command[] {
  const named = args.map((arg) => subcommandNamed(command, arg)).find(Boolean);
  return named ? [named, ...subcommandsIn(named, args)] : [];
}

export class CrewlineCommand extends Command {
  override createCommand(name?: string): CrewlineCommand {
    return new CrewlineCommand(name);
  }

  /** Each is a command line without the leading `crewline`. */
  examples(...lines: string[]): this {
    return this.addHelpText('after', `\nExamples:\n${lines.map((line) => `  crewline ${line}`).join('\n')}`);
  }

  /**
   * Keeps text that starts with a dash from being taken for a flag: a body such as "- first item", which cannot be one,
   * and the value of a subcommand's flag, which is not this command's to read.
   */
  override parseOptions(args: string[]): ParseOptionsResult {
    const subcommands = subcommandsIn(this, args);
    const isText = (arg: string, before: string | undefined): boolean =>
      arg.startsWith('-') &&
      !takesValue(this, before) &&
      (!FLAG.test(arg) || subcommands.some((subcommand) => takesValue(subcommand, before)));
    const { operands, unknown } = super.parseOptions(
      args.map((arg, index) => (isText(arg, args[index - 1]) ? OPERAND + arg : arg)),
    );
    const unmark = (arg: string): string => arg.replace(OPERAND, '');
    return { operands: operands.map(unmark), unknown: unknown.map(unmark) };
  }
}
