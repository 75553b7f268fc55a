import fs from 'node:fs';
import { parseSettings } from './blockers.ts';
import { readHookCommand } from './entries.ts';
import type { ConfigFile } from './installer.ts';
import { installerNamed } from './installers.ts';
import { isOnThisMachine } from './locations.ts';
import { planSetup, type SetupRequest } from './plan-setup.ts';
import { receiptsFile } from './receipts.ts';
import { reportOf, type HarnessReport } from './report.ts';
import { shellUnquote } from '../shell-quote.ts';
import { readText } from './text-file.ts';
import { valueAt } from './toml/toml-document.ts';

/** `programs` are what its entries for Crewline run now, whoever wrote them. */
type HarnessState = { title: string; wasSetUp: boolean } & (
  { report: HarnessReport; programs: string[] } | { refusal: unknown }
);

/** How one harness stands. Writes nothing, and gives undefined for one that is not on this machine. */
export function inspectHarness(
  name: string,
  request: Omit<SetupRequest, 'names' | 'isRemoval'>,
): HarnessState | undefined {
  const { home, env } = request;
  const installer = installerNamed(name);
  const known = { title: installer.adapter.title, wasSetUp: fs.existsSync(receiptsFile(home, name)) };
  try {
    if (!isOnThisMachine(installer, env)) return undefined;
    const plan = planSetup({ ...request, names: [name], isRemoval: false });
    const [report] = reportOf(plan).harnesses;
    const programs = new Set(installer.files(env, home.launcher).flatMap(programsIn));
    return report && { ...known, report, programs: [...programs] };
  } catch (refusal) {
    return { ...known, refusal };
  }
}

function programsIn({ path, server }: ConfigFile): string[] {
  const content = parseSettings(path, readText(path) ?? '');
  const hooks = textsIn(valueAt(content, ['hooks'])).flatMap((command) => readHookCommand(command) ?? []);
  return [
    ...(server ? textsIn(valueAt(content, [...server.at, 'command'])) : []),
    ...hooks.map(({ word }) => shellUnquote(word) ?? word),
  ];
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}
