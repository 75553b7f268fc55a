import path from 'node:path';
import { realPath } from '@crewline/git';
import { isKnown, UNKNOWN, type Command } from '@crewline/shell';
import { readOptions } from './git-options.ts';

/** A git command, without the options that come before its subcommand. */
export interface GitCommand {
  /** As it is named to the agent. */
  text: string;
  folder: string;
  workTree: string | undefined;
  settings: Map<string, string>;
  subcommand: string;
  args: string[];
}

const TAKES_VALUE = /^(-[Cc]|--(git-dir|work-tree|namespace|config-env|attr-source))$/;

/** One for each folder in which it may run, and none for a program that runs no git. */
export function gitCommandsOf({ program, args, folders, variables }: Command): GitCommand[] {
  const words = program === 'git' ? args : program === 'gh' ? gitArgsOfGh(args) : undefined;
  if (!words) return [];

  return folders.map((start) => {
    const command = { folder: start, workTree: variables.GIT_WORK_TREE, settings: new Map<string, string>() };
    let at = 0;
    for (; words[at]?.startsWith('-'); at++) {
      const [, name = '', attached] = /^([^=]*)(?:=(.*))?/s.exec(words[at] ?? '') ?? [];
      const value = attached ?? (TAKES_VALUE.test(name) ? words[++at] : undefined) ?? '';
      const [key = '', ...setting] = value.split('=');
      if (name === '-C' && isKnown(value)) command.folder = path.resolve(command.folder, value);
      if (name === '-c') command.settings.set(key.toLowerCase(), setting.length > 0 ? setting.join('=') : 'true');
      if (name === '--work-tree') command.workTree = value;
    }
    const text = [program, ...(program === 'git' ? words.slice(at) : args)].join(' ').replaceAll(UNKNOWN, '…');
    return {
      ...command,
      text,
      folder: realPath(command.folder),
      subcommand: words[at] ?? '',
      args: words.slice(at + 1),
    };
  });
}

/** What GitHub's CLI has git do to the worktree, if anything. */
function gitArgsOfGh(args: string[]): string[] | undefined {
  const spec = 'force|f delete-branch|d auto repo|R= subject|t= body|b= body-file|F= match-head-commit=';
  const options = readOptions(spec, args);
  const [group, action, pullRequest] = options.operands;
  if (options.has('help', 'h')) return undefined;
  if (group === 'co' || (group === 'pr' && action === 'checkout'))
    return ['switch', ...(options.has('force') ? ['--force'] : []), UNKNOWN];
  // It leaves the current branch in order to delete it. Of a pull request that is named, the branch is not known.
  const isOfCurrent = group === 'pr' && action === 'merge' && pullRequest === undefined;
  return isOfCurrent && options.has('delete-branch') && !options.has('auto') ? ['switch', UNKNOWN] : undefined;
}

/** `git diff | git apply -R` is a restore by other means, and so is the same through a file. */
export function restoreMadeBy(apply: GitCommand, earlier: Command[]): GitCommand | undefined {
  const options = readOptions('reverse|R check cached', apply.args);
  if (!options.has('reverse') || options.has('check', 'cached')) return undefined;
  const [patch = '-'] = options.operands;
  const source =
    patch === '-' ? earlier.at(-1) : earlier.findLast(({ outputs }) => outputs.some(({ file }) => file === patch));
  const [diff] = source ? gitCommandsOf(source) : [];
  if (diff?.subcommand !== 'diff') return undefined;
  const { operands, paths = [] } = readOptions('unified|U=', diff.args);
  // Any other commit is taken for a path, which matches no file.
  const pathspecs = [...operands.filter((operand) => operand !== 'HEAD'), ...paths];
  return {
    ...diff,
    text: apply.text,
    subcommand: 'restore',
    args: ['--', ...(pathspecs.length > 0 ? pathspecs : [':/'])],
  };
}
