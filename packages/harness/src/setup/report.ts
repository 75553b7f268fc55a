import fs from 'node:fs';
import { firedMarker } from '@crewline/home';
import type { Change } from './edit.ts';
import { changedFiles, type HarnessPlan, type SetupPlan } from './plan-setup.ts';

interface FileReport {
  path: string;
  action: 'create' | 'edit' | 'delete';
  changes: Change[];
}

export interface HarnessReport {
  name: string;
  title: string;
  /** Once the plan is carried out. `unconfirmed` is set up, with no hook seen to fire since. */
  status: 'working' | 'unconfirmed' | 'not_set_up';
  files: FileReport[];
  /** What to know before agreeing. */
  warnings: string[];
  /** What is left to the user. */
  steps: string[];
}

/** What may be shown of a plan, which itself holds the whole text of each file. */
export interface SetupReport {
  launcher: { path: string; changed: boolean };
  harnesses: HarnessReport[];
}

export function reportOf(plan: SetupPlan): SetupReport {
  return {
    launcher: { path: plan.home.launcher, changed: plan.launcher !== undefined },
    harnesses: plan.harnesses.map((harness) => reportHarness(plan, harness)),
  };
}

function reportHarness({ home, isRemoval }: SetupPlan, harness: HarnessPlan): HarnessReport {
  const { adapter, steps } = harness.installer;
  const files = changedFiles(harness).map(({ path, before, after, changes }): FileReport => {
    return { path, action: before === undefined ? 'create' : after === undefined ? 'delete' : 'edit', changes };
  });
  const common = { name: adapter.name, title: adapter.title, files, warnings: warningsOf(harness, isRemoval) };
  if (isRemoval) {
    const restart = `Restart any ${adapter.title} conversation that is open.`;
    return { ...common, status: 'not_set_up', steps: files.length > 0 ? [restart] : [] };
  }
  const isWorking = files.length === 0 && fs.existsSync(firedMarker(home, adapter.name));
  return isWorking ? { ...common, status: 'working', steps: [] } : { ...common, status: 'unconfirmed', steps };
}

function warningsOf({ installer, files, otherReceipts }: HarnessPlan, isRemoval: boolean): string[] {
  const setAside = files
    .filter((file) => file.hasSetAside)
    .map(
      ({ path }) =>
        `${path} already has an entry for Crewline. It is set aside, with any arguments and variables of its own, and "crewline setup --remove" brings it back.`,
    );
  const moved = files.some((file) => file.hasMovedHooks) ? (installer.afterMovingHooks ?? []) : [];
  const elsewhere = (isRemoval ? Object.keys(otherReceipts) : []).map(
    (path) => `${path} was set up too. To undo that, run this again with the variables that you had set then.`,
  );
  return [setAside, moved, elsewhere].flat();
}
