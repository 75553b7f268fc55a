import fs from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { readSmallFile, type Environment } from '@crewline/home';
import { checkoutOf } from '@crewline/identity';
import { BusError } from '@crewline/protocol/wire';

const USUAL_ROOT = '.agent-mail';

/** The root that AMQ itself would use in this folder. */
export function findRoot(env: Environment, cwd: string): string {
  const home = env.HOME ?? homedir();
  const repository = checkoutOf(path.join(cwd, USUAL_ROOT));
  const folders = [cwd];
  for (let folder = cwd; folder !== repository && folder !== path.dirname(folder);)
    folders.push((folder = path.dirname(folder)));
  const upwards = (name: string, among = folders): string | undefined =>
    among.map((folder) => path.resolve(folder, name)).find((file) => fs.existsSync(file));
  const named = (variable: string): string | undefined => {
    const value = env[variable]?.trim();
    return value ? (upwards(value) ?? path.resolve(cwd, value)) : undefined;
  };

  // The home's own file is only a fallback, and none at all within a repository.
  const belowHome =
    repository === undefined && folders.includes(home) ? folders.slice(0, folders.indexOf(home)) : folders;
  const root =
    named('AM_ROOT') ??
    rootIn(upwards('.amqrc', belowHome)) ??
    named('AMQ_GLOBAL_ROOT') ??
    rootIn(repository === undefined ? upwards('.amqrc', [home]) : undefined) ??
    upwards(USUAL_ROOT);
  if (root !== undefined) return root;
  throw new BusError('unknown_root', `There is no AM_ROOT, .amqrc or ${USUAL_ROOT} here. Name the root's folder.`);
}

function rootIn(file: string | undefined): string | undefined {
  if (file === undefined) return undefined;
  try {
    const { root } = JSON.parse(readSmallFile(file).trim()) as { root?: string };
    return root ? path.resolve(path.dirname(file), root) : undefined;
  } catch (error) {
    throw new BusError(
      'invalid_root',
      `${file} cannot be read (${(error as Error).message}). Correct it, or name the root.`,
    );
  }
}
