import fs from 'node:fs';
import path from 'node:path';
import { INTERPRETER, SHELL, type ProcessInfo, type ProcessSource } from './process-info.ts';

/** The `ps` program, for macOS and any other system without Linux's `/proc`. */
export const ps: ProcessSource = { read, listVariables, listParents };

/** Bounds the search for a path's end, since a prompt may have thousands of words. */
const MAX_SPACES_IN_PATH = 16;

const COLUMNS = ['ppid=', 'stat=', 'tty=', 'lstart=', 'command='].flatMap((column) => ['-o', column]);
const ROW = /^ *(\d+) +(\S+) +(\S+) +\S+ +(\S+ +\d+ +\S+ +\d+) +(.*)/;

function read(pid: number): ProcessInfo | undefined {
  const [, parent, state = '', terminal = '', started = '', line = ''] =
    ROW.exec(run('-ww', ...COLUMNS, '-p', String(pid))) ?? [];
  if (parent === undefined || state.startsWith('Z')) return undefined;
  const hasTerminal = !terminal.startsWith('?');
  return {
    pid,
    parent: Number(parent),
    key: `${pid}-${started.replace(/ +/g, '-')}`,
    command: splitCommand(line),
    isCommandExact: false,
    isSuspended: state.startsWith('T'),
    hasTerminal,
    foregroundTerminal: hasTerminal && state.includes('+') ? `/dev/${terminal}` : undefined,
  };
}

function listVariables(pid: number): string[] {
  const query = ['-ww', '-o', 'command=', '-p', String(pid)];
  // The environment follows the command on its line, and a prompt there may look like a variable.
  const environment = run(...query, process.platform === 'darwin' ? '-E' : 'e').slice(run(...query).trimEnd().length);
  return [...environment.matchAll(/ (\w+)=\S/g)].map(([, name = '']) => name);
}

function listParents(): [pid: number, parent: number][] {
  const table = run('-A', '-o', 'pid=', '-o', 'ppid=');
  return [...table.matchAll(/(\d+) +(\d+)/g)].map(([, child, parent]) => [Number(child), Number(parent)]);
}

/** `ps` joins the arguments with spaces. The paths of the program and of its script are recovered, and the rest are words. */
function splitCommand(line: string): string[] {
  const [program = '', ...rest] = joinLeadingPath(line.trimEnd().split(' '));
  const runsScript = [INTERPRETER, SHELL].some((name) => name.test(path.basename(program)));
  const script = runsScript ? rest.findIndex((word) => !word.startsWith('-')) : -1;
  const args = script < 0 ? rest : [...rest.slice(0, script), ...joinLeadingPath(rest.slice(script))];
  return [program, ...args.filter((word) => word !== '')];
}

/** Only the disk can say where a path ends: at the first space before which it names a file. */
function joinLeadingPath(words: string[]): string[] {
  if (!path.isAbsolute(words[0] ?? '')) return words;
  for (let count = 1; count <= Math.min(words.length, MAX_SPACES_IN_PATH + 1); count++) {
    const candidate = words.slice(0, count).join(' ');
    if (isFile(candidate)) return [candidate, ...words.slice(count)];
  }
  return words;
}

function isFile(file: string): boolean {
  try {
    return fs.statSync(file).isFile();
  } catch {
    return false;
  }
}

function run(...args: string[]): string {
  // Loaded only here, since a hook on Linux has no other use for it.
  const { execFileSync } = process.getBuiltinModule('node:child_process');
  // Dates must read the same for every caller, and outside a UTF-8 locale `ps` escapes each letter that is not ASCII.
  const env = { LC_TIME: 'C', TZ: 'UTC', LC_CTYPE: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8' };
  // One command line may be as long as Node's default limit on output.
  return execFileSync('/bin/ps', args, { encoding: 'utf8', env, stdio: 'pipe', maxBuffer: Infinity });
}
