export { logCall, logOf, rotateLog, type Edit } from './agents/call-log.ts';
export { leaveFollowUp, readFollowUp, removeFollowUp, type FollowUp } from './agents/follow-up.ts';
export {
  aliasOf,
  baseOf,
  forgetOldConversations,
  conversationsFolder,
  listConversations,
  type LocalConversation,
  updateConversation,
} from './agents/local-agents.ts';
export type { Editor } from './changes/change-record.ts';
export { inspectWorktree, readerFor, transferChanges, type Inspection } from './changes/inspect-worktree.ts';
export { knownWorktrees, worktreesOf } from './changes/known-worktrees.ts';
export { worktreesSharing } from './changes/shared-files.ts';
export { refreshChanges, reportChanges } from './changes/report-changes.ts';
export { listStashes, recordStashes } from './changes/stashes.ts';
export { isWithin, stateOf } from './files.ts';
export { agentOf, agentOfShell, surveyMachine, type Machine } from './machine.ts';
export { compareSnapshot, restoreSnapshot, type Restored } from './snapshots/restore-snapshot.ts';
export { findSnapshot, pruneSnapshots, type SkippedFile, type Snapshot } from './snapshots/snapshot-store.ts';
export { takeSnapshot, type TakenSnapshot } from './snapshots/take-snapshot.ts';
export { claimFrom, diffOfTask, updateFrom } from './tasks/task-code.ts';
export { machineId } from './machine-id.ts';
export { readWorkerState, updateWorkerState, type WorkerState } from './tasks/worker-state.ts';
