import fs from 'node:fs';
import type { Home } from '@crewline/home';
import type { Environment } from '../adapter.ts';
import type { System, Workspace } from './blockers.ts';
import { planLauncher } from './install-launcher.ts';
import type { Installer } from './installer.ts';
import { installerNamed, installers } from './installers.ts';
import type { Installation } from './launcher.ts';
import { isOnThisMachine } from './locations.ts';
import { planAdding, planRemoving, type FilePlan } from './plan-file.ts';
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
}

export interface HarnessPlan {
  installer: Installer;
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
  const harnesses = chooseHarnesses(request).map((installer) => planHarness(installer, request));
  // A removal leaves the launcher: open conversations still call it, and Gemini would block on a missing command.
  const launcher = isRemoval || harnesses.length === 0 ? undefined : planLauncher(home, request.installation);
  return { ...request, launcher, harnesses };
}

export function changedFiles({ files }: HarnessPlan): FilePlan[] {
  return files.filter(({ before, after }) => before !== after);
}

/** Whether setting this harness up would change none of its files. */
export function isSetUp(name: string, request: Omit<SetupRequest, 'names' | 'isRemoval'>): boolean {
  return planSetup({ ...request, names: [name], isRemoval: false }).harnesses.flatMap(changedFiles).length === 0;
}

function chooseHarnesses({ names, env, home, isRemoval }: SetupRequest): Installer[] {
  if (names.length > 0) return [...new Set(names.map(installerNamed))];
  const wasSetUp = ({ adapter }: Installer): boolean => fs.existsSync(receiptsFile(home, adapter.name));
  return installers.filter((installer) => isOnThisMachine(installer, env) || (isRemoval && wasSetUp(installer)));
}

function planHarness(installer: Installer, { home, env, isRemoval }: SetupRequest): HarnessPlan {
  const { launcher } = home;
  const harness = installer.adapter.name;
  const receipts = readReceipts(home, harness);
  const found = installer.files(env, launcher).map((file) => ({ file, text: readText(file.path) }));
  const hasOurEntries = found.some(({ text }) => text?.includes(JSON.stringify(launcher).slice(1, -1)));
  const files = found.map(({ file, text }) => {
    const context = { harness, launcher, receipt: receipts[file.path] ?? newReceipt(hasOurEntries) };
    return (isRemoval ? planRemoving : planAdding)(file, text, context);
  });
  const others = Object.entries(receipts).filter(([path]) => !files.some((file) => file.path === path));
  return { installer, files, otherReceipts: Object.fromEntries(others) };
}
