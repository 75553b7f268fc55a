import fs from 'node:fs';
import type { Environment, Home } from '@crewline/home';
import type { Harness } from '../harness.ts';
import { harnesses, harnessNamed } from '../harnesses.ts';
import type { System, Workspace } from './blockers.ts';
import { planLauncher } from './install-launcher.ts';
import type { Installation } from './launcher.ts';
import { isOnThisMachine } from './locations.ts';
import { planAdding, planRemoving, type FilePlan } from './plan-file.ts';
import { planPlugin } from './plan-plugin.ts';
import { pluginSource } from './plugin-source.ts';
import { newReceipt, readReceipts, receiptsFile, type Receipts } from './receipts.ts';
import { readText } from './text-file.ts';

export interface SetupRequest {
  home: Home;
  env: Environment;
  installation: Installation;
  /** With none, the harnesses that are found. */
  names: string[];
  isRemoval: boolean;
  /** Without one, no project's settings are read. */
  workspace?: Workspace;
  system?: System;
  isUnattended?: boolean;
}

export interface HarnessPlan extends Pick<Harness, 'name' | 'title' | 'installer'> {
  files: FilePlan[];
  /** For files that were set up under another value of the harness's relocating variable. */
  otherReceipts: Receipts;
}

export interface SetupPlan extends SetupRequest {
  /** The script to write, if the launcher is missing or out of date. */
  launcher: string | undefined;
  harnesses: HarnessPlan[];
}

/** Reads and decides, and writes nothing. One file that cannot be edited refuses the whole plan. */
export function planSetup(request: SetupRequest): SetupPlan {
  const { home, isRemoval } = request;
  const plans = chooseHarnesses(request).map((harness) => planHarness(harness, request));
  // A removal leaves the launcher: open conversations still call it, and Gemini would block on a missing command.
  const launcher = isRemoval || plans.length === 0 ? undefined : planLauncher(home, request.installation);
  return { ...request, launcher, harnesses: plans };
}

export function changedFiles({ files }: HarnessPlan): FilePlan[] {
  return files.filter(({ before, after }) => before !== after);
}

/** Whether setting this harness up would change none of its files. */
export function isSetUp(name: string, request: Omit<SetupRequest, 'names' | 'isRemoval'>): boolean {
  return planSetup({ ...request, names: [name], isRemoval: false }).harnesses.flatMap(changedFiles).length === 0;
}

function chooseHarnesses({ names, env, home, isRemoval }: SetupRequest): Harness[] {
  if (names.length > 0) return [...new Set(names.map(harnessNamed))];
  const wasSetUp = ({ name }: Harness): boolean => fs.existsSync(receiptsFile(home, name));
  return harnesses.filter((harness) => isOnThisMachine(harness.installer, env) || (isRemoval && wasSetUp(harness)));
}

function planHarness({ name, title, installer }: Harness, request: SetupRequest): HarnessPlan {
  const { home, env, installation, isRemoval } = request;
  const { launcher } = home;
  const receipts = readReceipts(home, name);
  const found = installer.files(env, launcher).map((file) => ({ file, text: readText(file.path) }));
  const hasOurEntries = found.some(({ text }) => text?.includes(JSON.stringify(launcher).slice(1, -1)));
  const files = found.map(({ file, text }) => {
    const context = { harness: name, launcher, receipt: receipts[file.path] ?? newReceipt(hasOurEntries) };
    if (file.format === 'plugin')
      return planPlugin({ ...file, source: pluginSource(file, context, installation) }, text, context, isRemoval);
    return (isRemoval ? planRemoving : planAdding)(file, text, context);
  });
  const others = Object.entries(receipts).filter(([path]) => !files.some((file) => file.path === path));
  return { name, title, installer, files, otherReceipts: Object.fromEntries(others) };
}
