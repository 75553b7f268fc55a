// A project's check runs the agents' code, so to Crewline its processes are an agent's and never the person's.
import fs from 'node:fs';
import path from 'node:path';
import { ancestorKeys, processWithKey, readProcess } from '@crewline/harness';
import { locateHome, type Environment, type Home } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';

const CHECK_ALIAS = 'crewline-check';

/** Holds an empty file for each process that is running a check. */
const folderOf = (home: Home): string => path.join(home.landing, 'checking');

/** Marks what this process starts as a check's, until `end` is called. Gives the variables for those processes. */
export function beginCheck(env: Environment): { env: Environment; end: () => void } {
  const home = locateHome(env);
  fs.mkdirSync(folderOf(home), { recursive: true });
  for (const key of fs.readdirSync(folderOf(home)))
    if (!processWithKey(decodeURIComponent(key))) fs.rmSync(path.join(folderOf(home), key), { force: true });
  const marker = path.join(folderOf(home), encodeURIComponent(readProcess(process.pid)?.key ?? 'unknown'));
  fs.writeFileSync(marker, '');
  return {
    env: { ...env, CREWLINE_TOKEN: undefined, CREWLINE_AGENT: CHECK_ALIAS, CREWLINE_CHECK: home.directory },
    end: () => fs.rmSync(marker, { force: true }),
  };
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
  return running.length > 0 && ancestorKeys().some((key) => running.includes(key)) ? CHECK_ALIAS : undefined;
}

export function refusalInCheck(what: string): BusError {
  return new BusError('operator_only', `This runs within a project's check, which cannot ${what}.`);
}
