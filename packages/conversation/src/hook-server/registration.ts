// Which process answers the hooks of a harness's process. The launcher reads the first two words of this file.
import fs from 'node:fs';
import path from 'node:path';
import { isProcessAlive, type ProcessInfo } from '@crewline/harness';
import { shortHash } from '@crewline/helpers';
import { locateHome } from '@crewline/home';
import type { Host } from '../host.ts';

export interface Registration {
  pid: number;
  /** How long a hook waits for it before it starts Node instead. */
  seconds: number;
  /** An MCP server runs in any case, so it takes over from a process that is only there for this. */
  kind: 'mcp' | 'own';
  build: string;
}

export function folderOf({ env }: Pick<Host, 'env'>, { pid }: ProcessInfo): string {
  return path.join(locateHome(env).hookServers, String(pid));
}

/** Changes when Crewline is upgraded or moved. npm gives all files one time of modification, so that is no guide. */
export function buildAt(script: string): string {
  const stats = fs.statSync(script, { throwIfNoEntry: false });
  return shortHash(`${script} ${stats?.ino ?? ''} ${stats?.ctimeMs ?? ''}`);
}

export function ownBuild({ commandFor }: Pick<Host, 'commandFor'>): string {
  return buildAt(commandFor()[1] ?? '');
}

export function readRegistration(folder: string): Registration | undefined {
  try {
    const [pid, seconds, kind, build = ''] = fs.readFileSync(path.join(folder, 'server'), 'utf8').trim().split(' ');
    return Number(pid) > 0
      ? { pid: Number(pid), seconds: Number(seconds), kind: kind as Registration['kind'], build }
      : undefined;
  } catch {
    return undefined;
  }
}

export function register(folder: string, { pid, seconds, kind, build }: Registration): void {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeWhole(path.join(folder, 'server'), `${pid} ${seconds} ${kind} ${build}\n`);
}

export function unregister(folder: string): void {
  fs.rmSync(path.join(folder, 'server'), { force: true });
}

/** Nothing here has to outlast a crash, so this spares the sync of an atomic write. */
export function writeWhole(file: string, text: string): void {
  const draft = `${file}.${process.pid}.draft`;
  fs.writeFileSync(draft, text, { mode: 0o600 });
  fs.renameSync(draft, file);
}

/** Removes the folders of the harnesses that have ended. */
export function sweepBeside(folder: string): void {
  const all = path.dirname(folder);
  for (const name of fs.readdirSync(all))
    if (!isProcessAlive(Number(name))) fs.rmSync(path.join(all, name), { recursive: true, force: true });
}
