import { isProcessAlive, type ProcessInfo } from '@crewline/harness';
import type { Environment } from '@crewline/home';
import type { Host } from '../host.ts';
import type { Watch } from '../waking/sentinel.ts';
import { folderOf, ownBuild, readRegistration } from './registration.ts';
import { post } from './requests.ts';

export const INTRODUCTION = '--introduce';
const TIMEOUT_MS = 200;

/** A harness gives all its hooks the same variables, and its MCP server others. So a hook in Node passes its own on. */
export interface Introduction {
  env: Environment;
  harness: ProcessInfo;
  /** A sentinel for it to run. */
  watch?: Watch;
}

/** Says whether another process has taken it. */
export async function introduce(host: Host, introduction: Introduction): Promise<boolean> {
  const folder = folderOf(host, introduction.harness);
  const server = readRegistration(folder);
  if (!server || server.pid === process.pid || server.build !== ownBuild(host) || !isProcessAlive(server.pid))
    return false;
  return post(folder, server.pid, INTRODUCTION, JSON.stringify(introduction), TIMEOUT_MS).catch(() => false);
}
