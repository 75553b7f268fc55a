import fs from 'node:fs';

const MS_A_TICK = 10;

/** In user and kernel mode, over all its threads. Linux only. */
export function cpuMilliseconds(pid: number): number {
  const fields = fs
    .readFileSync(`/proc/${pid}/stat`, 'utf8')
    .replace(/^.*\) /s, '')
    .split(' ');
  return (Number(fields[11]) + Number(fields[12])) * MS_A_TICK;
}

export function residentMegabytes(pid: number): number {
  const kibibytes = Number(/^VmRSS:\s*(\d+)/m.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
  return Math.round((kibibytes * 1024) / 1e6);
}
