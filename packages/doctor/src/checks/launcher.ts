import fs from 'node:fs';
import { canRun } from '@crewline/harness';
import { inspectLauncher, installLauncher } from '@crewline/harness/setup';
import type { Home } from '@crewline/home';
import type { CheckContext } from '../check-context.ts';
import { error, ok, warning, type Finding, type Repair } from '../finding.ts';
import { RUN_FIX } from '../wording.ts';

export function rewriteLauncher(home: Home, { installation }: CheckContext): Repair {
  return { description: `Write the launcher ${home.launcher} anew`, run: () => installLauncher(home, installation) };
}

/** A missing one matters only to a harness that calls it, and is reported there. */
export function checkLauncher(home: Home, context: CheckContext): Finding[] {
  if (!fs.existsSync(home.launcher)) return [];
  const { isCurrent, runs } = inspectLauncher(home, context.installation);
  const launcher = `The launcher ${home.launcher}`;
  const repair = rewriteLauncher(home, context);
  if (!canRun(home.launcher)) return [error('E-LCH-001', `${launcher} is not executable.`, RUN_FIX, repair)];
  if (isCurrent) return [ok('I-LCH-001', `${launcher} runs this installation.`)];
  if (!runs) return [warning('W-LCH-001', `${launcher} is not as set-up wrote it.`, RUN_FIX, repair)];

  const gone = [
    ...(canRun(runs.node) ? [] : [['E-LCH-002', `the Node ${runs.node}`] as const]),
    ...(fs.existsSync(runs.script) ? [] : [['E-LCH-003', `the script ${runs.script}`] as const]),
  ].map(([code, what]) => error(code, `${launcher} names ${what}, which no longer exists.`, RUN_FIX, repair));
  if (gone.length > 0) return gone;
  const message = `${launcher} is from another version or installation: it runs ${runs.script} with ${runs.node}.`;
  return [warning('W-LCH-001', message, RUN_FIX, repair)];
}
