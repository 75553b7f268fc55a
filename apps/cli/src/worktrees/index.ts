export { refreshChanges } from '@crewline/worktrees';
export { listSnapshots, restore, showSnapshot, type ListOptions, type RestoreOptions } from './snapshots.ts';
