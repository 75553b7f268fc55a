export {
  commonDirectoryOf,
  findCheckout,
  findGitDirectory,
  findWorkingTree,
  gitDirectoryAt,
  readHeadCommit,
  readOrigin,
  realFile,
  realPath,
  stateFilesOf,
  type WorkingTree,
  worktreesBeside,
} from './git-files.ts';
export { GitReader } from './git-reader.ts';
export { fetchUrlOfOrigin, readBranch } from './read-repository.ts';
export { Repository } from './repository.ts';
export type { Status, StatusEntry } from './status.ts';
export { Worktree } from './worktree.ts';
export { isBranchName, isCheckedOut, moveBranch } from './branches.ts';
export { History } from './history.ts';
export { ScratchClone } from './scratch-clone.ts';
export { checkOutSubmodules, copyIncludedFiles } from './fresh-checkout.ts';
export { TaskWorktree } from './task-worktree.ts';
