import { createProgram, Output } from '../internals.ts';
import { anyOf, code, page, sentence, table } from './markdown.ts';

type Command = ReturnType<typeof createProgram>;
type Parameter = Command['options'][number] | Command['registeredArguments'][number];

const UNLISTED = 'Not listed by `--help`.';

/** Hidden commands and flags are here too, since scripts may depend on them. */
export function commandsPage(): string {
  const program = createProgram({}, new Output({}, false), () => undefined);
  const groups = [...new Set(program.commands.map((command) => command.helpGroup()))];
  return page('Commands', 'apps/cli/src/commands', [
    `Every command takes \`--help\`, and \`crewline help COMMAND\` does the same. [Errors](errors.md) lists the exit
codes. These flags are global:`,
    parameterTable(program),
    ...groups.flatMap((group) => [
      `## ${group.replace(/:$/, '') || 'Others'}`,
      ...program.commands.filter((command) => command.helpGroup() === group).flatMap(sectionsOf),
    ]),
  ]);
}

function sectionsOf(command: Command): string[] {
  const help = command.createHelp();
  const isListed = command.parent && help.visibleCommands(command.parent).includes(command);
  const aliases = command.aliases();
  const examples = examplesOf(command);
  return [
    `### ${code([nameOf(command), ...command.registeredArguments.map(termOf)].join(' '))}`,
    [sentence(command.description()), aliases.length > 0 ? `Also ${anyOf(aliases)}.` : '', isListed ? '' : UNLISTED]
      .join(' ')
      .trim(),
    parameterTable(command),
    examples && `\`\`\`sh\n${examples}\n\`\`\``,
    ...command.commands.flatMap(sectionsOf),
  ];
}

function nameOf(command: Command): string {
  return command.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name();
}

function termOf(parameter: Parameter): string {
  if ('flags' in parameter) return parameter.flags;
  const name = parameter.name() + (parameter.variadic ? '...' : '');
  return parameter.required ? `<${name}>` : `[${name}]`;
}

function parameterTable({ registeredArguments, options }: Command): string {
  const rows = [...registeredArguments, ...options].map((parameter) => {
    const isFlag = 'flags' in parameter;
    const facts = [
      sentence(parameter.description),
      parameter.argChoices && `One of ${anyOf(parameter.argChoices)}.`,
      parameter.defaultValue !== undefined && `By default ${code(JSON.stringify(parameter.defaultValue))}.`,
      isFlag && parameter.mandatory && 'Required.',
      isFlag && parameter.hidden && UNLISTED,
    ];
    return [code(termOf(parameter)), facts.filter(Boolean).join(' ')];
  });
  return table(['Takes', 'Meaning'], rows);
}

/** commander keeps text that follows the help only as a listener, so it has to be printed. */
function examplesOf(command: Command): string {
  let printed = '';
  command.configureOutput({ writeOut: (text) => void (printed += text) }).outputHelp();
  const lines = printed.split('\nExamples:\n')[1]?.match(/(?<=^ {2})crewline .*/gm);
  return lines?.join('\n') ?? '';
}
