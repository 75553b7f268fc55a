import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { forEachChild, parse, type AndOr, type For, type Pipeline, type SyntaxNode } from 'unbash';
import type { Command as SimpleCommand, ParsedScript, Redirection } from 'unbash';
import { expandWord, isKnown, UNKNOWN, valueOf, type Scope } from './expand.ts';
import { assign, runBuiltin, setParameters, type Variables } from './variables.ts';
import { programOf, scriptOf, unwrap } from './wrappers.ts';

/** One program that a line may run. */
export interface Command {
  /** Without its folder. It is empty for a redirection of no one program, such as a loop's. */
  program: string;
  args: string[];
  /** More than one if that depends on how an earlier command ends. */
  folders: string[];
  /** Those that the line sets, and those of the context. */
  variables: Readonly<Variables>;
  /** The files that its output is redirected into. */
  outputs: { file: string; isAppended: boolean }[];
}

export interface ShellContext {
  folder: string;
  variables: Readonly<Variables>;
  /** What a command would print, where the caller can tell without running it. */
  outputOf?: (command: Command) => string | undefined;
  /** The folders that a command would make, besides those of `mkdir` and of a copy. */
  foldersMadeBy?: (command: Command) => string[];
}

/** The state of one shell. A subshell gets a copy. */
interface Shell {
  variables: Variables;
  functions: Map<string, SyntaxNode>;
}

/** The folders that a shell may be in after a command that succeeded, and after one that failed. */
interface Outcome {
  passed: string[];
  failed: string[];
}

/** What a command has from the syntax around it. */
interface Streams {
  input?: string;
  outputs?: Command['outputs'];
}

const MAX_STEPS = 50_000;
const MAX_DEPTH = 200;
const MAX_LOOP_TURNS = 64;
const MAX_FOLDERS = 16;

/**
 * The programs that a Bash line may run, in order, on every branch. Nothing is run. It follows chains, loops, functions,
 * `cd`, variables, wrappers such as `env`, and scripts that are given to a shell as text. It does not open a script's
 * file. Throws a RangeError for a line that is too intricate to follow.
 */
export function listCommands(line: string, context: ShellContext): Command[] {
  const walk = new Walk(context);
  walk.visit(parse(line), [context.folder], { variables: { ...context.variables }, functions: new Map() });
  return walk.commands;
}

const union = (...lists: string[][]): string[] => [...new Set(lists.flat())].slice(0, MAX_FOLDERS);
const either = (folders: string[]): Outcome => ({ passed: folders, failed: folders });
const copyOf = ({ variables, functions }: Shell): Shell => ({
  variables: { ...variables },
  functions: new Map(functions),
});

class Walk {
  readonly commands: Command[] = [];
  readonly #context: ShellContext;
  readonly #madeFolders = new Set<string>();
  readonly #substitutions = new WeakMap<ParsedScript, string | undefined>();
  #steps = 0;
  #depth = 0;

  constructor(context: ShellContext) {
    this.#context = context;
  }

  visit(node: SyntaxNode, folders: string[], shell: Shell, streams: Streams = {}): Outcome {
    if (folders.length === 0) return either([]);
    if (++this.#steps > MAX_STEPS || ++this.#depth > MAX_DEPTH) throw new RangeError('it is too intricate to follow');
    const outcome = this.#outcomeOf(node, folders, shell, streams);
    this.#depth--;
    return outcome;
  }

  #outcomeOf(node: SyntaxNode, folders: string[], shell: Shell, streams: Streams): Outcome {
    if (node.type === 'Command') return this.#simple(node, folders, shell, streams);
    if (node.type === 'AndOr') return this.#chain(node, folders, shell);
    if (node.type === 'Pipeline') return this.#pipeline(node, folders, shell);
    if (node.type === 'For') return this.#loop(node, folders, shell);
    if (node.type === 'Function') {
      shell.functions.set(node.name.value, node.body);
      return either(folders);
    }
    if (node.type === 'CommandExpansion' || node.type === 'ProcessSubstitution') {
      if (node.script) this.#substitute(node.script, folders, shell);
      return either(folders);
    }

    if (node.type === 'Redirected')
      this.#list([], folders, shell, streamsOf(node.redirects, this.#scope(folders, shell)));

    const isApart = node.type === 'Subshell' || (node.type === 'Statement' && node.background === true);
    const isBranching = node.type === 'If' || node.type === 'Case' || node.type === 'While';
    const inner = isApart ? copyOf(shell) : shell;
    let last = either(folders);
    forEachChild(node, (child) => {
      last = this.visit(child, union(last.passed, last.failed, isBranching ? folders : []), inner);
    });
    if (isApart) return either(folders);
    return isBranching ? either(union(last.passed, last.failed, folders)) : last;
  }

  #chain({ commands, operators }: AndOr, folders: string[], shell: Shell): Outcome {
    let outcome: Outcome = { passed: folders, failed: [] };
    for (const [index, command] of commands.entries()) {
      const isOr = operators[index - 1] === '||';
      const { passed, failed } = this.visit(command, isOr ? outcome.failed : outcome.passed, shell);
      outcome = isOr
        ? { passed: union(outcome.passed, passed), failed }
        : { passed, failed: union(outcome.failed, failed) };
    }
    return outcome;
  }

  #pipeline({ commands }: Pipeline, folders: string[], shell: Shell): Outcome {
    let input: string | undefined;
    for (const command of commands) {
      this.visit(command, folders, copyOf(shell), { input });
      input = command.type === 'Command' ? this.#printedBy(command, folders, shell) : undefined;
    }
    return either(folders);
  }

  #printedBy(command: SimpleCommand, folders: string[], shell: Shell): string | undefined {
    const scope = this.#scope(folders, shell);
    const [program, ...args] = wordsOf(command, scope);
    if (program === 'echo') return args.join(' ');
    return program === 'cat' && args.length === 0 ? streamsOf(command.redirects, scope).input : undefined;
  }

  #loop({ name, wordlist = [], body }: For, folders: string[], shell: Shell): Outcome {
    for (const word of wordlist) this.visit(word, folders, shell);
    const values = wordlist.flatMap((word) => expandWord(word, this.#scope(folders, shell)));
    let reached = folders;
    for (const value of values.length > 0 && values.length <= MAX_LOOP_TURNS ? values : [UNKNOWN]) {
      shell.variables[name.value] = value;
      const { passed, failed } = this.visit(body, reached, shell);
      reached = union(passed, failed);
    }
    return either(reached);
  }

  #substitute(script: ParsedScript, folders: string[], shell: Shell): void {
    const before = this.commands.length;
    this.visit(script, folders, copyOf(shell));
    const [only, ...others] = this.commands.slice(before);
    this.#substitutions.set(script, only && others.length === 0 ? this.#outputOf(only) : undefined);
  }

  #outputOf(command: Command): string | undefined {
    if (command.program === 'pwd') return command.folders[0];
    if (command.program !== 'mktemp') return this.#context.outputOf?.(command);
    const made = path.join(os.tmpdir(), `mktemp-${this.#madeFolders.size}`);
    this.#madeFolders.add(made);
    return made;
  }

  #scope([folder = '/']: string[], { variables }: Shell): Scope {
    return {
      folder,
      variable: (name) => (name === 'PWD' ? folder : Object.hasOwn(variables, name) ? variables[name] : undefined),
      outputOf: (script) => this.#substitutions.get(script),
    };
  }

  #simple(command: SimpleCommand, folders: string[], shell: Shell, { input }: Streams): Outcome {
    // The substitutions in its words run first.
    forEachChild(command, (child) => void this.visit(child, folders, shell));
    const scope = this.#scope(folders, shell);
    const words = wordsOf(command, scope);
    const isLasting = words.length === 0 || /^(export|local|declare|readonly)$/.test(words[0] ?? '');
    const own = isLasting || !command.prefix.some(({ type }) => type === 'Assignment') ? shell : copyOf(shell);
    for (const item of [...command.prefix, ...(isLasting ? command.args : [])])
      if (item.type === 'Assignment') assign(own.variables, item, scope);
    runBuiltin(shell.variables, words);
    const streams = streamsOf(command.redirects, scope);
    return this.#run(words, folders, own, { ...streams, input: streams.input ?? input });
  }

  #run(words: string[], folders: string[], shell: Shell, streams: Streams): Outcome {
    const [name = '', ...args] = words;
    const body = shell.functions.get(name);
    const script = scriptOf(words, streams.input);
    if (body || script) this.#list([], folders, shell, streams);
    if (body) return this.#call(name, body, args, folders, shell);
    if (name === 'exit') return either([]);
    if (name === 'eval') return this.visit(parse(args.join(' ')), folders, shell);
    if (name === 'cd' || name === 'pushd' || name === 'popd') return this.#changeFolder(words, folders, shell);

    const wrapped = unwrap(words, streams.input);
    if (script) this.visit(parse(script.text), folders, withParameters(copyOf(shell), script.parameters.slice(1)));
    for (const { words: inner, folder = '.', variables } of wrapped ?? []) {
      const moved = isKnown(folder) ? folders.map((each) => path.resolve(each, folder)) : folders;
      this.#run(inner, moved, { variables: { ...shell.variables, ...variables }, functions: new Map() }, streams);
    }
    if (!script && !wrapped) this.#list(words, folders, shell, streams);
    return either(folders);
  }

  #list(words: string[], folders: string[], { variables }: Shell, { outputs = [] }: Streams): void {
    if (words.length === 0 && outputs.length === 0) return;
    const command = { program: programOf(words), args: words.slice(1), folders, variables: { ...variables }, outputs };
    this.commands.push(command);
    const made = foldersMadeBy(command) ?? this.#context.foldersMadeBy?.(command) ?? [];
    for (const folder of folders) for (const name of made) this.#madeFolders.add(path.resolve(folder, name));
  }

  #call(name: string, body: SyntaxNode, args: string[], folders: string[], shell: Shell): Outcome {
    // A function that calls itself is followed once.
    shell.functions.delete(name);
    const { passed, failed } = this.visit(body, folders, withParameters(copyOf(shell), args));
    shell.functions.set(name, body);
    return either(union(passed, failed));
  }

  /** A `cd` that fails leaves the rest of its line to run in the wrong folder, which is a classic accident. */
  #changeFolder([name, ...args]: string[], folders: string[], { variables }: Shell): Outcome {
    const given = name === 'popd' ? '-' : (args.find((arg) => !/^-./.test(arg)) ?? variables.HOME);
    const target = given === '-' ? variables.OLDPWD : given;
    variables.OLDPWD = folders[0];
    if (target === undefined) return either(folders);
    // A folder such as /tmp/try-$$ has no known name, and can still be one that this line has made.
    const isMade = folders.every((folder) => this.#madeFolders.has(path.resolve(folder, target)));
    if (!isKnown(target) && !(isMade && isKnown(target.charAt(0)))) return either(folders);
    const exists = (folder: string): boolean => this.#madeFolders.has(folder) || fs.existsSync(folder);
    return {
      passed: union(folders.map((folder) => path.resolve(folder, target))),
      failed: folders.filter((folder) => !exists(path.resolve(folder, target))),
    };
  }
}

function foldersMadeBy({ program, args }: Command): string[] | undefined {
  if (program === 'mkdir') return args;
  return program === 'cp' || program === 'rsync' ? args.slice(-1) : undefined;
}

function withParameters(shell: Shell, args: string[]): Shell {
  setParameters(shell.variables, args);
  return shell;
}

function wordsOf({ name, args }: SimpleCommand, scope: Scope): string[] {
  return [name ?? [], args].flat().flatMap((word) => (word.type === 'Word' ? expandWord(word, scope) : word.text));
}

function streamsOf(redirections: readonly Redirection[], scope: Scope): Streams {
  const streams: Streams & { outputs: Command['outputs'] } = { outputs: [] };
  for (const each of redirections) {
    if (each.type === 'HereDoc') streams.input = each.body.text;
    else if (each.type === 'HereString') streams.input = each.target && valueOf(each.target, scope);
    else if (each.target && /^&?>[>|]?$/.test(each.operator))
      streams.outputs.push({ file: valueOf(each.target, scope), isAppended: each.operator.endsWith('>>') });
  }
  return streams;
}
