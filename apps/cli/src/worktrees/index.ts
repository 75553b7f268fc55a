export { land, workToTake } from './land.ts';
export { claimFrom, diffOfTask, refreshChanges, updateFrom } from '@crewline/worktrees';
export { listSnapshots, restore, showSnapshot, type ListOptions, type RestoreOptions } from './snapshots.ts';
