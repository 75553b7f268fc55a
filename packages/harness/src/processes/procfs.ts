import fs from 'node:fs';
import type { ProcessInfo, ProcessSource } from './process-info.ts';

/** Linux's `/proc`. */
export const procfs: ProcessSource = { read, listVariables, listParents };

export function hasProcfs(): boolean {
  return fs.existsSync('/proc/self/stat');
}

const BOOT_ID = '/proc/sys/kernel/random/boot_id';
let boot: string | undefined;

function read(pid: number): ProcessInfo | undefined {
  const stat = fs.readFileSync(`/proc/${pid}/stat`, 'utf8');
  // The name in brackets may itself hold spaces and brackets. The fields after it start with the third of proc(5).
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const [state, parent, , , terminal] = fields;
  if (state === 'Z' || state === 'X') return undefined;
  boot ??= fs.existsSync(BOOT_ID) ? fs.readFileSync(BOOT_ID, 'utf8').slice(0, 8) : '';
  return {
    pid,
    parent: Number(parent),
    key: `${pid}-${fields[19] ?? ''}-${boot}`,
    command: fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8').replace(/\0+$/, '').split('\0'),
    isCommandExact: true,
    isSuspended: state === 'T',
    hasTerminal: terminal !== '0',
  };
}

function listVariables(pid: number): string[] {
  const entries = fs.readFileSync(`/proc/${pid}/environ`, 'utf8').split('\0');
  return entries.flatMap((entry) => /^(\w+)=./s.exec(entry)?.[1] ?? []);
}

function listParents(): [pid: number, parent: number][] {
  const pids = fs.readdirSync('/proc').map(Number).filter(Number.isInteger);
  return pids.flatMap((pid): [number, number][] => {
    try {
      const parent = read(pid)?.parent;
      return parent === undefined ? [] : [[pid, parent]];
    } catch {
      // It has ended since the folder was listed.
      return [];
    }
  });
}
