import path from 'node:path';
import { harnessNamed, readProcess } from '@crewline/harness';
import { launchOf, withoutHarnessMarks, type Launch, type LaunchRequest } from '@crewline/harness/launch';
import { inspectHarness, isSetUp, settingsReader, type Installation } from '@crewline/harness/setup';
import { locateHome, readSettings, type Environment } from '@crewline/home';
import { settingsOfProject, workspaceAt } from '@crewline/identity';
import { BusError, type Bus } from '@crewline/protocol/wire';
import { findProgram } from '@crewline/source-ladder';

/** What every agent of one `spawn` or `run` shares. */
export interface Runner {
  /** As the person, in the project. */
  bus: Bus & { url?: string };
  env: Environment;
  /** Where the person ran the command. */
  folder: string;
  installation: Installation;
}

/** An agent finds this build of Crewline first, and some Node in any case. */
export function agentEnvironment({ env, bus }: Runner): Environment {
  const home = locateHome(env);
  const PATH = [path.dirname(home.launcher), env.PATH, path.dirname(process.execPath)]
    .filter(Boolean)
    .join(path.delimiter);
  return {
    ...withoutHarnessMarks(env),
    PATH,
    CREWLINE_HOME: home.directory,
    CREWLINE_URL: bus.url,
    CREWLINE_SUPERVISOR: readProcess(process.pid)?.key,
  };
}

type Turn = Pick<LaunchRequest, 'mode' | 'prompt' | 'scratch'> & { cwd: string; conversation: string | undefined };

export function launchFor(runner: Runner, harness: string, { cwd, conversation, ...turn }: Turn): Launch {
  const { env, folder } = runner;
  const home = locateHome(env);
  return launchOf(harness, {
    ...turn,
    args: readSettings(home).harnessArgs[harness] ?? [],
    launcher: home.launcher,
    env,
    worker: {
      folder: cwd,
      checkout: folder,
      readSettings: settingsReader(new Map()).read,
      check: settingsOfProject(folder, env).check,
      conversation,
    },
  });
}

/** Throws if the harness cannot work. Otherwise says what it will be allowed, and what will not work as it should. */
export function checkHarness(
  runner: Runner,
  name: string,
  mode: LaunchRequest['mode'],
): { allowance: string; warnings: string[] } {
  const { env, folder, installation } = runner;
  const home = locateHome(env);
  const { title } = harnessNamed(name);
  const {
    command,
    needsSetup,
    refusal,
    warning,
    grants = [],
  } = launchFor(runner, name, { mode, prompt: '', scratch: home.workers, cwd: folder, conversation: undefined });
  const missing = [command[0] ?? '', ...(mode === 'window' ? ['tmux'] : [])].find(
    (program) => !findProgram(program, env),
  );
  if (missing !== undefined)
    throw new BusError('cannot_start', `${missing} is not on the PATH, so nothing was started. Install it.`);

  const request = { home, env, installation, workspace: workspaceAt(folder), isUnattended: true };
  const hasHooks = isSetUp(name, request);
  if (needsSetup && !hasHooks)
    throw new BusError(
      'cannot_start',
      `${title} would have no Crewline tools, so nothing was started. First run: crewline setup ${name}`,
    );
  if (refusal !== undefined)
    throw new BusError('cannot_start', `${title} would not work, so nothing was started. ${refusal}`);
  const state = hasHooks ? inspectHarness(name, request) : undefined;
  const blockers = state && 'report' in state ? state.report.blockers : [];
  const args = readSettings(home).harnessArgs[name] ?? [];
  return {
    allowance: [
      `${title} has your own settings`,
      grants.length > 0 && `, and may ${grants.join(' and ')}`,
      args.length > 0 && `. Your harnessArgs add: ${args.join(' ')}`,
      '.',
    ]
      .filter(Boolean)
      .join(''),
    warnings: [
      ...(warning === undefined ? [] : [warning]),
      ...(hasHooks
        ? []
        : [`${title} is not set up, so the guards and its status will not work. Run: crewline setup ${name}`]),
      ...blockers.map(({ message, fix }) => `${message} ${fix}`),
    ],
  };
}
