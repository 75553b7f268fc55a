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
    const subcommand = args.map((arg) => this.commands.find((command) => command.name() === arg)).find(Boolean);
    const isText = (arg: string, before: string | undefined): boolean =>
      arg.startsWith('-') &&
      !takesValue(this, before) &&
      (!FLAG.test(arg) || (subcommand !== undefined && takesValue(subcommand, before)));
    const { operands, unknown } = super.parseOptions(
      args.map((arg, index) => (isText(arg, args[index - 1]) ? OPERAND + arg : arg)),
    );
    const unmark = (arg: string): string => arg.replace(OPERAND, '');
    return { operands: operands.map(unmark), unknown: unknown.map(unmark) };
  }
}
