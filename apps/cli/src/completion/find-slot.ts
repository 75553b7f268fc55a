import type { Argument, Command, Option } from 'commander';
import { subcommandNamed } from '../program/crewline-command.ts';

export interface Offer {
  value: string;
  about?: string;
}

/** The place of an argument, or of a flag's value. */
export interface ValueSlot {
  command: Command;
  declared: Argument | Option;
  /** What its word holds before the value, such as `--kind=`. */
  lead: string;
  /** The values of the flags before it, by their long names. */
  given: ReadonlyMap<string, string>;
}

function lineage(command: Command): Command[] {
  return command.parent ? [command, ...lineage(command.parent)] : [command];
}

function optionNamed(command: Command, flag: string): Option | undefined {
  return lineage(command)
    .flatMap(({ options }) => options)
    .find(({ long, short }) => flag === long || flag === short);
}

function flagsOf(command: Command): Offer[] {
  const help = command.createHelp();
  // The version goes without a command.
  const inherited = lineage(command)
    .slice(1)
    .flatMap(({ options }) => options.filter(({ hidden, long }) => !hidden && long !== '--version'));
  // A flag with two long names has the first as its `short`.
  return [...help.visibleOptions(command), ...inherited].flatMap(({ short, long, description }) =>
    [short, long].flatMap((value) => (value?.startsWith('--') ? [{ value, about: description }] : [])),
  );
}

function subcommandsOf(command: Command): Offer[] {
  const visible = command.createHelp().visibleCommands(command);
  return visible.map((each) => ({ value: each.name(), about: each.description() }));
}

/** Reads the declarations for what may follow these arguments: a value, or else these names. */
export function findSlot(program: Command, args: readonly string[], word: string): ValueSlot | Offer[] {
  const given = new Map<string, string>();
  let command = program;
  let operands = 0;
  let awaited: Option | undefined;
  let variadic: Option | undefined;
  let takesFlags = true;
  let isHelp = false;

  for (const arg of args) {
    if (awaited) {
      given.set(awaited.name(), arg);
      variadic = awaited.variadic ? awaited : undefined;
      awaited = undefined;
    } else if (takesFlags && /^(--$|--?[a-z]\S*$|--[\w-]+=)/i.test(arg)) {
      const [flag = '', value] = arg.split(/=(.*)/s);
      const option = optionNamed(command, flag);
      takesFlags = arg !== '--';
      variadic = undefined;
      if (option && value !== undefined) given.set(option.name(), value);
      else if (option?.required) awaited = option;
    } else if (command.commands.length > 0) {
      const named = subcommandNamed(command, arg);
      if (!named && arg !== 'help') return [];
      if (named && isHelp) return [];
      isHelp = !named;
      command = named ?? command;
    } else if (!variadic) operands++;
  }

  if (awaited) return { command, declared: awaited, lead: '', given };
  if (takesFlags && word.startsWith('-')) {
    const flag = /^--[\w-]+(?==)/.exec(word)?.[0] ?? '';
    const option = optionNamed(command, flag);
    return option?.required ? { command, declared: option, lead: `${flag}=`, given } : flagsOf(command);
  }
  if (command.commands.length > 0) return subcommandsOf(command);
  const last = command.registeredArguments.at(-1);
  const declared = variadic ?? command.registeredArguments[operands] ?? (last?.variadic ? last : undefined);
  if (declared) return { command, declared, lead: '', given };
  return takesFlags ? flagsOf(command) : [];
}
