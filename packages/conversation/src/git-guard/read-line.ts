import fs from 'node:fs';
import path from 'node:path';
import { findWorkingTree, type GitReader, type WorkingTree } from '@crewline/git';
import { shellQuote } from '@crewline/harness';
import type { Environment } from '@crewline/home';
import { isKnown, listCommands, type Command } from '@crewline/shell';
import { isWithin } from '@crewline/worktrees';
import { effectsOf, type Effect } from './effects.ts';
import { gitCommandsOf, restoreMadeBy, type GitCommand } from './git-command.ts';
import { readOptions } from './git-options.ts';

/** One effect of one git command in a line. */
export interface Step {
  /** The command, to be named to the agent. */
  text: string;
  subcommand: string;
  args: string[];
  git: GitReader;
  /** Where its pathspecs start. */
  folder: string;
  effect: Effect;
}

interface Dependencies {
  env: Environment;
  readerOf: (tree: WorkingTree) => GitReader;
  submodulesOf: (tree: WorkingTree) => WorkingTree[];
}

const MAX_NESTING = 5;

/** What the git commands of a shell line would do, in order. */
export function readLine(line: string, start: string, dependencies: Dependencies, depth = 0): Step[] {
  if (depth > MAX_NESTING) return [];
  const commands = listCommands(line, {
    folder: start,
    variables: dependencies.env,
    outputOf,
    foldersMadeBy: (command) => gitCommandsOf(command).flatMap(repositoryMadeBy),
  });
  // A repository that this line makes holds nobody's work, even where its folder lies inside another.
  const made: string[] = [];
  return commands.flatMap((command, at) =>
    gitCommandsOf(command).flatMap((each) => {
      made.push(...repositoryMadeBy(each));
      if (made.some((root) => isWithin(root, each.folder))) return [];
      const restore = each.subcommand === 'apply' ? restoreMadeBy(each, commands.slice(0, at)) : undefined;
      return stepsOf(restore ?? each, command, dependencies, depth);
    }),
  );
}

function outputOf(command: Command): string | undefined {
  const [only] = gitCommandsOf(command);
  const isRoot = only?.subcommand === 'rev-parse' && only.args.join() === '--show-toplevel';
  return isRoot ? findWorkingTree(only.folder)?.root : undefined;
}

function repositoryMadeBy({ folder, subcommand, args }: GitCommand): string[] {
  if (!/^(init|clone|worktree)$/.test(subcommand)) return [];
  const [first, second] = readOptions('branch|b= B= origin|o= depth= initial-branch= config|c= reason=', args).operands;
  const names: Partial<Record<string, string>> = {
    init: first ?? '.',
    clone: second ?? path.basename(first ?? '', '.git'),
    worktree: first === 'add' ? second : undefined,
  };
  const root = path.resolve(folder, names[subcommand] ?? '');
  return names[subcommand] && !fs.existsSync(path.join(root, '.git')) ? [root] : [];
}

function stepsOf(command: GitCommand, { outputs }: Command, dependencies: Dependencies, depth: number): Step[] {
  const { text, workTree, settings, subcommand, args } = command;
  const tree = findWorkingTree(
    path.resolve(command.folder, workTree !== undefined && isKnown(workTree) ? workTree : '.'),
  );
  // A worktree can be removed from a bare repository, which has none of its own.
  const named =
    subcommand === 'worktree' ? findWorkingTree(path.resolve(command.folder, args.at(-1) ?? '')) : undefined;
  const within = tree ?? named;
  if (!within) return [];
  const git = dependencies.readerOf(within);
  const folder = !tree || isWithin(tree.root, command.folder) ? command.folder : tree.root;
  const setting = (key: string): string | undefined => settings.get(key) ?? git.setting(key);
  const follow = (line: string, from: string): Step[] => readLine(line, from, dependencies, depth + 1);

  const effects = effectsOf(subcommand, args, { setting, commitOf: (name) => git.commitOf(name) });
  const alias = effects ? undefined : setting(`alias.${subcommand.toLowerCase()}`);
  if (alias !== undefined) {
    const rest = args.map(shellQuote).join(' ');
    return alias.startsWith('!')
      ? follow(`${alias.slice(1)} ${rest}`, within.root)
      : follow(`git ${alias} ${rest}`, folder);
  }

  const inSubmodules = (line: string): Step[] =>
    dependencies.submodulesOf(within).flatMap(({ root }) => follow(line, root).map((step) => ({ ...step, text })));
  return [...(effects ?? []), ...redirectionsOf(subcommand, outputs, folder, within)].flatMap((effect) => {
    if (effect.type === 'in-submodules') return inSubmodules(effect.line);
    const isRecursive =
      effect.type === 'files' && effect.inSubmodules && (effect.pathspecs ?? []).every((each) => each === '.');
    return [{ text, subcommand, args, git, folder, effect }, ...(isRecursive ? inSubmodules('git reset --hard') : [])];
  });
}

/** `git show HEAD:FILE > FILE` is a checkout by other means. */
function redirectionsOf(subcommand: string, outputs: Command['outputs'], folder: string, tree: WorkingTree): Effect[] {
  const pathspecs = outputs
    .filter(({ file, isAppended }) => !isAppended && isWithin(tree.root, path.resolve(folder, file)))
    .map(({ file }) => `:(literal)${file}`);
  if (pathspecs.length === 0 || (subcommand !== 'show' && subcommand !== 'cat-file')) return [];
  return [{ type: 'files', harm: 'discard', kinds: ['tracked', 'untracked', 'ignored'], pathspecs }];
}
