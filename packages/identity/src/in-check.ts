// A project's check runs the agents' code, so to Crewline its processes are an agent's and never the person's.
import fs from 'node:fs';
import path from 'node:path';
import { ancestorKeys, processWithKey, readProcess } from '@crewline/harness';
import { locateHome, type Environment, type Home } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';

const CHECK_ALIAS = 'crewline-check';

/** Holds an empty file for the first process of each check that is running. */
const folderOf = (home: Home): string => path.join(home.landing, 'checking');

export function checkEnvironment(env: Environment): Environment {
  return { ...env, CREWLINE_TOKEN: undefined, CREWLINE_AGENT: CHECK_ALIAS, CREWLINE_CHECK: locateHome(env).directory };
}

/** Marks a process, with all that it starts, as a check's. Gives how to take the mark away. */
export function markCheck(env: Environment, pid: number | undefined): () => void {
  const folder = folderOf(locateHome(env));
  fs.mkdirSync(folder, { recursive: true });
  forgetEndedChecks(env);
  const key = readProcess(pid ?? 0)?.key;
  if (key === undefined) return () => undefined;
  const marker = path.join(folder, encodeURIComponent(key));
  fs.writeFileSync(marker, '');
  return () => fs.rmSync(marker, { force: true });
}

/** Removes the marks of processes that were killed while they ran a check. */
export function forgetEndedChecks(env: Environment): void {
  const folder = folderOf(locateHome(env));
  for (const key of fs.existsSync(folder) ? fs.readdirSync(folder) : [])
    if (!processWithKey(decodeURIComponent(key))) fs.rmSync(path.join(folder, key), { force: true });
}

/** The alias of a process within a check. One that uses a home of its own, as a test may, is in none. */
export function aliasInCheck(env: Environment): string | undefined {
  let home: Home;
  try {
    home = locateHome(env);
  } catch {
    // Whatever needs the home says what is wrong with it.
    return undefined;
  }
  if (env.CREWLINE_CHECK === home.directory) return CHECK_ALIAS;
  // A test runner may clear the variables.
  const running = fs.existsSync(folderOf(home)) ? fs.readdirSync(folderOf(home)).map(decodeURIComponent) : [];
  return running.length > 0 &&
    [readProcess(process.pid)?.key ?? '', ...ancestorKeys()].some((key) => running.includes(key))
    ? CHECK_ALIAS
    : undefined;
}

export function refusalInCheck(what: string): BusError {
  return new BusError('operator_only', `This runs within a project's check, which cannot ${what}.`);
}
