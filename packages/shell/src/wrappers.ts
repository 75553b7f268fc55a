// Programs whose job is to run another.
import path from 'node:path';
import { UNKNOWN } from './expand.ts';

export interface Wrapped {
  words: string[];
  /** Relative to the wrapper's own. */
  folder?: string;
  variables?: Record<string, string>;
}

/** For each wrapper: its options that take a value, and how many operands come before the command. */
const WRAPPERS: Partial<Record<string, { takesValue?: RegExp; operands?: number }>> = {
  builtin: {},
  command: {},
  doas: { takesValue: /^-[uC]$/ },
  env: { takesValue: /^(-[uC]|--unset|--chdir)$/ },
  exec: { takesValue: /^-a$/ },
  flock: { takesValue: /^(-[wE]|--timeout)$/, operands: 1 },
  nice: { takesValue: /^(-n|--adjustment)$/ },
  noglob: {},
  nohup: {},
  setsid: {},
  stdbuf: { takesValue: /^-[ioe]$/ },
  sudo: { takesValue: /^(-[ugpCD]|--user|--group)$/ },
  time: { takesValue: /^-[fo]$/ },
  timeout: { takesValue: /^(-[ks]|--kill-after|--signal)$/, operands: 1 },
  xargs: { takesValue: /^(-[adEILnPs]|--max-args|--max-procs|--delimiter)$/ },
};

export function programOf([name = '']: readonly string[]): string {
  return path.basename(name);
}

/** The commands that this one runs, or undefined if it is no wrapper. `input` is its standard input, if known. */
export function unwrap(words: readonly string[], input: string | undefined): Wrapped[] | undefined {
  const program = programOf(words);
  if (program === 'find') return commandsOfFind(words);
  const wrapper = Object.hasOwn(WRAPPERS, program) ? WRAPPERS[program] : undefined;
  if (!wrapper) return undefined;

  const options = new Map<string, string>();
  const variables: Record<string, string> = {};
  let at = 1;
  for (; at < words.length; at++) {
    const word = words[at] ?? '';
    const [, name, value = ''] = /^(\w+)=(.*)/s.exec(word) ?? [];
    if (name !== undefined) variables[name] = value;
    else if (word.startsWith('-')) options.set(word, wrapper.takesValue?.test(word) ? (words[++at] ?? '') : '');
    else break;
  }
  const inner = words.slice(at + (wrapper.operands ?? 0));
  if (program === 'command' && (options.has('-v') || options.has('-V'))) return [];
  if (program === 'xargs') return [{ words: withInput(inner, options, input) }];
  const folder = program === 'env' ? (options.get('-C') ?? options.get('--chdir')) : undefined;
  return [{ words: inner, folder, variables }];
}

function withInput(words: string[], options: Map<string, string>, input: string | undefined): string[] {
  const attached = [...options.keys()].find((option) => /^-I./.test(option))?.slice(2);
  const placeholder = attached ?? options.get('-I');
  if (placeholder !== undefined) return words.map((word) => word.replaceAll(placeholder, UNKNOWN));
  return [...words, ...(input?.split(/\s+/).filter(Boolean) ?? [UNKNOWN])];
}

function commandsOfFind(words: readonly string[]): Wrapped[] | undefined {
  const commands = words.flatMap((word, at) => {
    if (word !== '-exec' && word !== '-execdir') return [];
    const rest = words.slice(at + 1);
    const end = rest.findIndex((each) => each === ';' || each === '+');
    return { words: rest.slice(0, end < 0 ? undefined : end).map((each) => each.replaceAll('{}', UNKNOWN)) };
  });
  return commands.length > 0 ? commands : undefined;
}

const SHELL = /^(ba|da|z|k|a)?sh$/;

/** The script that a shell is given on its command line or its standard input, with its `$0` and what follows. */
export function scriptOf(
  words: readonly string[],
  input: string | undefined,
): { text: string; parameters: string[] } | undefined {
  if (!SHELL.test(programOf(words))) return undefined;
  let isInline = false;
  let at = 1;
  for (; /^[-+]/.test(words[at] ?? ''); at++) {
    const option = words[at] ?? '';
    if (/^-[a-z]*c/i.test(option)) isInline = true;
    if (/^[-+][a-z]*o$/i.test(option)) at++;
  }
  const text = isInline ? words[at] : at >= words.length ? input : undefined;
  return text === undefined ? undefined : { text, parameters: words.slice(at + 1) };
}
