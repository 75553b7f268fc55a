import { Command, type ParseOptionsResult } from 'commander';

/** No argument can hold a NUL, so this can mark one. */
const OPERAND = '\0';
const FLAG = /^(--|-[a-z]+|--[a-z][\w-]*(=.*)?)$/is;

export class CrewlineCommand extends Command {
  override createCommand(name?: string): CrewlineCommand {
    return new CrewlineCommand(name);
  }

  /** Each is a command line without the leading `crewline`. */
  examples(...lines: string[]): this {
    return this.addHelpText('after', `\nExamples:\n${lines.map((line) => `  crewline ${line}`).join('\n')}`);
  }

  /** Lets a body such as "- first item" through, which starts with a dash and yet cannot be a flag. */
  override parseOptions(args: string[]): ParseOptionsResult {
    const takesValue = (flag: string | undefined): boolean =>
      this.options.some(
        (option) => option.required && flag !== undefined && [option.long, option.short].includes(flag),
      );
    const marked = args.map((arg, index) =>
      arg.startsWith('-') && !FLAG.test(arg) && !takesValue(args[index - 1]) ? OPERAND + arg : arg,
    );
    const { operands, unknown } = super.parseOptions(marked);
    const unmark = (arg: string): string => arg.replace(OPERAND, '');
    return { operands: operands.map(unmark), unknown: unknown.map(unmark) };
  }
}
