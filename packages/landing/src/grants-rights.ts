import { harnesses } from '@crewline/harness';

/** The first names the ignored files, such as secrets, that a new worktree is given. The second brings in other code. */
const OF_GIT = ['.worktreeinclude', '.gitmodules'];

/** Whether a path is one from which later agents take their rights. Some disks ignore letter case. */
export function grantsRights(file: string): boolean {
  const names = [...OF_GIT, ...harnesses.flatMap(({ projectSettings }) => projectSettings)];
  return names.some((name) => `/${file.toLowerCase()}/`.includes(`/${name}/`));
}
