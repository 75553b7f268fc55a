import { THIS_SYSTEM, type Blocker, type Workspace } from './blockers.ts';
import type { HarnessPlan, SetupPlan } from './plan-setup.ts';
import { settingsReader } from './read-settings.ts';

/** What would keep a harness's entries from working in this folder, once the plan is carried out. */
export function findBlockers(
  { home, env, workspace, system = THIS_SYSTEM, isUnattended }: SetupPlan,
  { installer, files }: HarnessPlan,
): { blockers: Blocker[]; unreadable: string[] } {
  const { read, unreadable } = settingsReader(new Map(files.map(({ path, after }) => [path, after])));
  const found = startingPoints(workspace).flatMap((start) =>
    installer.blockers({ env, launcher: home.launcher, workspace: start, system, read, isUnattended }),
  );
  const distinct = new Map(found.map((blocker) => [JSON.stringify(blocker), blocker]));
  return { blockers: [...distinct.values()], unreadable: [...unreadable] };
}

/** Some settings count only in the folder where the harness starts, which is most often the top of the checkout. */
function startingPoints(workspace: Workspace | undefined): (Workspace | undefined)[] {
  if (!workspace || workspace.folder === workspace.root) return [workspace];
  return [workspace, { ...workspace, folder: workspace.root }];
}
