import fs from 'node:fs';

export interface ProcessInfo {
  pid: number;
  parent: number;
  /** The pid with the process's start, so that a later process with the same pid is never taken for it. */
  key: string;
  command: string[];
  isSuspended: boolean;
  hasTerminal: boolean;
}

const DEEPEST_ANCESTRY = 64;

/** Undefined once it has ended, even if its parent has not collected it. */
export function readProcess(pid: number): ProcessInfo | undefined {
  if (!Number.isSafeInteger(pid) || pid < 1) return undefined;
  try {
    return process.platform === 'linux' ? readFromProc(pid) : readFromPs(pid);
  } catch {
    return undefined;
  }
}

/** Costs no look at the table, and so cannot tell a later process with the same pid. */
export function isProcessAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    // EPERM too: a process of another user is not one of ours, whatever its pid.
    return false;
  }
}

export function processWithKey(key: string): ProcessInfo | undefined {
  const found = readProcess(Number.parseInt(key));
  return found?.key === key ? found : undefined;
}

/** The process with this pid, then its parent, and so on. */
export function* lineageOf(pid: number): Generator<ProcessInfo> {
  let next = readProcess(pid);
  for (let depth = 0; next && depth < DEEPEST_ANCESTRY; depth++) {
    yield next;
    next = readProcess(next.parent);
  }
}

let boot: string | undefined;

function readFromProc(pid: number): ProcessInfo | undefined {
  const stat = fs.readFileSync(`/proc/${pid}/stat`, 'utf8');
  // The name in brackets may itself hold spaces and brackets. The fields after it start with the third of proc(5).
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const [state, parent, , , terminal] = fields;
  if (state === 'Z' || state === 'X') return undefined;
  boot ??= fs.existsSync('/proc/sys/kernel/random/boot_id')
    ? fs.readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').slice(0, 8)
    : '';
  return {
    pid,
    parent: Number(parent),
    key: `${pid}-${fields[19] ?? ''}-${boot}`,
    command: fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8').replace(/\0+$/, '').split('\0'),
    isSuspended: state === 'T',
    hasTerminal: terminal !== '0',
  };
}

export function readFromPs(pid: number): ProcessInfo | undefined {
  const columns = ['ppid=', 'state=', 'tty=', 'lstart=', 'command='].flatMap((column) => ['-o', column]);
  const line = ps('-ww', ...columns, '-p', String(pid));
  const [parent, state = '', terminal = '', , ...rest] = line.trim().split(/\s+/);
  if (state.startsWith('Z')) return undefined;
  return {
    pid,
    parent: Number(parent),
    key: `${pid}-${rest.slice(0, 4).join('-')}`,
    command: rest.slice(4),
    isSuspended: state.startsWith('T'),
    hasTerminal: !terminal.startsWith('?'),
  };
}

export function ps(...args: string[]): string {
  // Loaded only here, since a hook on Linux has no other use for it.
  const { execFileSync } = process.getBuiltinModule('node:child_process');
  return execFileSync('/bin/ps', args, { encoding: 'utf8', env: { LC_ALL: 'C', TZ: 'UTC' } });
}
