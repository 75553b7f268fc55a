import fs from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { readTail } from '@crewline/harness';
import { runProcess, withoutHarnessMarks } from '@crewline/harness/launch';
import type { Environment, ProjectSettings } from '@crewline/home';
import { beginCheck } from '@crewline/identity';
import { parseDuration } from '@crewline/protocol/wire';

export interface CheckFailure {
  /** Such as `The check (npm test) failed: it exited with 1.` */
  what: string;
  /** The end of what it printed. */
  output: string;
}

interface CheckRun {
  settings: ProjectSettings & { checkTimeout: string };
  env: Environment;
  folder: string;
  log: string;
  signal: AbortSignal;
}

const OUTPUT_BYTES = 6000;

/** Runs the project's set-up and then its check in a fresh checkout. Undefined if both pass. */
export async function runCheck(run: CheckRun): Promise<CheckFailure | undefined> {
  const { setup, check } = run.settings;
  const inherited = Object.entries(withoutHarnessMarks(run.env)).filter(
    ([name]) => !/^GIT_(DIR|WORK_TREE|INDEX_FILE)$/.test(name),
  );
  const { env, end } = beginCheck({ ...Object.fromEntries(inherited), PWD: run.folder });
  try {
    return (await runStep('set-up', setup, { ...run, env })) ?? (await runStep('check', check, { ...run, env }));
  } finally {
    end();
  }
}

async function runStep(
  name: string,
  line: string | undefined,
  { settings, env, folder, log, signal }: CheckRun,
): Promise<CheckFailure | undefined> {
  if (line === undefined) return undefined;
  signal.throwIfAborted();
  fs.rmSync(log, { force: true });
  const run = runProcess({ command: ['/bin/sh', '-c', line], env, cwd: folder, log });
  const timeout = AbortSignal.timeout(parseDuration(settings.checkTimeout));
  let stopping: Promise<void> | undefined;
  const stop = (): void => void (stopping ??= run.stop());
  for (const each of [signal, timeout]) each.addEventListener('abort', stop);
  const { text, isFault } = await run.ended;
  for (const each of [signal, timeout]) each.removeEventListener('abort', stop);
  await stopping;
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
