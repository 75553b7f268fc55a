import fs from 'node:fs';
import { harnessNamed } from '../harnesses.ts';
import { shellUnquote } from '../shell-quote.ts';
import { readHookCommand } from './entries.ts';
import { valueAt } from './fields.ts';
import type { ConfigFile } from './installer.ts';
import { isOnThisMachine } from './locations.ts';
import { planSetup, type SetupRequest } from './plan-setup.ts';
import { parseSettings } from './read-settings.ts';
import { receiptsFile } from './receipts.ts';
import { reportOf, type HarnessReport } from './report.ts';
import { readText } from './text-file.ts';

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
  const { title, installer } = harnessNamed(name);
  const known = { title, wasSetUp: fs.existsSync(receiptsFile(home, name)) };
  try {
    if (!isOnThisMachine(installer, env)) return undefined;
    const plan = planSetup({ ...request, names: [name], isRemoval: false });
    const [report] = reportOf(plan).harnesses;
    const configs = installer.files(env, home.launcher).filter((file) => file.format !== 'plugin');
    const programs = new Set(configs.flatMap(programsIn));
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
