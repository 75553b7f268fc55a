import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import { stripVTControlCharacters } from 'node:util';
import { checkOutSubmodules, copyIncludedFiles, type GitReader } from '@crewline/git';
import { readTail } from '@crewline/harness';
import { runProcess, withoutHarnessMarks } from '@crewline/harness/launch';
import type { Environment, ProjectSettings } from '@crewline/home';
import { checkEnvironment, markCheck } from '@crewline/identity';
import { parseDuration } from '@crewline/protocol/wire';

export interface CheckFailure {
  /** Such as `The check (npm test) failed: it exited with 1.` */
  what: string;
  /** The end of what it printed. */
  output: string;
}

interface CheckRun {
  /** The person's own checkout. */
  source: GitReader;
  settings: ProjectSettings & { checkTimeout: string };
  env: Environment;
  folder: string;
  log: string;
  signal: AbortSignal;
}

const OUTPUT_BYTES = 6000;

/** Makes a fresh checkout ready, and runs the project's check in it. Undefined if both pass. */
export async function runCheck(run: CheckRun): Promise<CheckFailure | undefined> {
  const ready = { ...run, env: { ...run.env, CREWLINE_PORT: String(await freePort()) } };
  return (await prepareCheckout(ready)) ?? (await runStep('check', run.settings.check, ready));
}

/** Gives a fresh checkout its submodules and the ignored files that it is to have, and runs the project's set-up. */
export async function prepareCheckout(run: CheckRun): Promise<CheckFailure | undefined> {
  try {
    checkOutSubmodules(run.source, run.folder, run.env);
    copyIncludedFiles(run.source, run.folder, run.env);
  } catch (error) {
    return { what: 'Its submodules or included files could not be put in place.', output: (error as Error).message };
  }
  return runStep('set-up', run.settings.setup, run);
}

/** Nothing holds the port, so another program may take it first. */
export async function freePort(): Promise<number> {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as net.AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function runStep(
  name: string,
  line: string | undefined,
  { settings, env, folder, log, signal }: CheckRun,
): Promise<CheckFailure | undefined> {
  if (line === undefined) return undefined;
  signal.throwIfAborted();
  fs.rmSync(log, { force: true });
  const inherited = Object.entries(withoutHarnessMarks(env)).filter(
    ([key]) => !/^GIT_(DIR|WORK_TREE|INDEX_FILE)$/.test(key),
  );
  const own = checkEnvironment({ ...Object.fromEntries(inherited), PWD: folder });
  const run = runProcess({ command: ['/bin/sh', '-c', line], env: own, cwd: folder, log });
  const unmark = markCheck(env, run.pid);
  const timeout = AbortSignal.timeout(parseDuration(settings.checkTimeout));
  let stopping: Promise<void> | undefined;
  const stop = (): void => void (stopping ??= run.stop());
  for (const each of [signal, timeout]) each.addEventListener('abort', stop);
  const { text, isFault } = await run.ended;
  for (const each of [signal, timeout]) each.removeEventListener('abort', stop);
  await stopping;
  unmark();
  signal.throwIfAborted();

  // A command that is stopped may still exit with 0.
  if (!isFault && stopping === undefined) return undefined;
  const why = stopping ? `it was stopped after ${settings.checkTimeout}` : text;
  return {
    what: `The ${name} (${line}) failed: ${why}.`,
    output: stripVTControlCharacters(readTail(log, OUTPUT_BYTES)).trimEnd(),
  };
}

/** The output is the agents' text, so each of its lines stands behind a margin. */
export function failureText({ what, output }: CheckFailure): string {
  return output === ''
    ? `${what} It printed nothing.`
    : `${what} The end of its output:\n\n${output.replace(/^/gm, '> ')}`;
}
