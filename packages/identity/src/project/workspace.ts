import { findCheckout, realPath } from '@crewline/git';

/** A folder and the top of its checkout, which are where a harness looks for a project's settings. */
export function workspaceAt(cwd: string | undefined): { folder: string; root: string } | undefined {
  if (cwd === undefined) return undefined;
  const folder = realPath(cwd);
  return { folder, root: findCheckout(folder)?.root ?? folder };
}
