export {
  commonDirectoryOf,
  findCheckout,
  findGitDirectory,
  gitDirectoryAt,
  readOrigin,
  realPath,
} from './git-files.ts';
export { fetchUrlOfOrigin, readBranch } from './read-repository.ts';
export { Repository } from './repository.ts';
export { Worktree } from './worktree.ts';
