import fs from 'node:fs';
import { prepareHome, writeAtomically, type Home } from '@crewline/home';
import { installationIn, LAUNCHER_MODE, launcherScript, type Installation } from './launcher.ts';
import { readText } from './text-file.ts';
import { writing } from './writing.ts';

/** The script to write, if the launcher is missing or out of date. */
export function planLauncher(home: Home, installation: Installation): string | undefined {
  const script = launcherScript(home, installation);
  const isCurrent =
    readText(home.launcher) === script && (fs.statSync(home.launcher).mode & LAUNCHER_MODE) === LAUNCHER_MODE;
  return isCurrent ? undefined : script;
}

export function writeLauncher(home: Home, script: string): void {
  prepareHome(home);
  writing(home.launcher, () => writeAtomically(home.launcher, script, { mode: LAUNCHER_MODE }));
}

/** Brings the launcher up to date, and gives whether that changed it. */
export function installLauncher(home: Home, installation: Installation): boolean {
  const script = planLauncher(home, installation);
  if (script !== undefined) writeLauncher(home, script);
  return script !== undefined;
}

export function inspectLauncher(home: Home, installation: Installation): { isCurrent: boolean; runs?: Installation } {
  return {
    isCurrent: planLauncher(home, installation) === undefined,
    runs: installationIn(readText(home.launcher) ?? ''),
  };
}
