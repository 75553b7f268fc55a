import fs from 'node:fs';
import { firedMarker } from '@crewline/home';
import type { Blocker } from './blockers.ts';
import type { Change } from './edit.ts';
import { findBlockers } from './find-blockers.ts';
import { changedFiles, type HarnessPlan, type SetupPlan } from './plan-setup.ts';

interface FileReport {
  path: string;
  action: 'create' | 'edit' | 'delete';
  changes: Change[];
}

interface BlockerReport extends Omit<Blocker, 'effect'> {
  message: string;
}

export interface HarnessReport {
  name: string;
  title: string;
  /** Once the plan is carried out. `unconfirmed` is set up, with no hook seen to fire since. */
  status: 'working' | 'unconfirmed' | 'blocked' | 'not_set_up';
  /** The harness's own settings that make it `blocked`, in whole or in part. */
  blockers: BlockerReport[];
  /** Settings files that could not be read, and so may hold more of those. */
  unreadable: string[];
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

function reportHarness(plan: SetupPlan, harness: HarnessPlan): HarnessReport {
  const { home, isRemoval } = plan;
  const { name, title, installer } = harness;
  const files = changedFiles(harness).map(({ path, before, after, changes }): FileReport => {
    return { path, action: before === undefined ? 'create' : after === undefined ? 'delete' : 'edit', changes };
  });
  const common = { name, title, files, warnings: warningsOf(harness, isRemoval) };
  if (isRemoval) {
    const restart = `Restart any ${title} conversation that is open.`;
    return { ...common, status: 'not_set_up', blockers: [], unreadable: [], steps: files.length > 0 ? [restart] : [] };
  }
  const { blockers, unreadable } = findBlockers(plan, harness);
  const hasFired = files.length === 0 && fs.existsSync(firedMarker(home, name));
  // A hook may have fired before the setting was made, or in another project.
  const status = blockers.length > 0 ? 'blocked' : hasFired ? 'working' : 'unconfirmed';
  return {
    ...common,
    status,
    blockers: blockers.map(reportBlocker),
    unreadable,
    steps: hasFired ? [] : installer.steps,
  };
}

function reportBlocker({ file, key, effect, fix }: Blocker): BlockerReport {
  return { file, key, message: `${key === null ? file : `${key} in ${file}`} ${effect}.`, fix };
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
