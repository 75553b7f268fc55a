export type { HarnessAdapter, HookEvent, HookReply, Payload } from './adapter.ts';
export { adapters } from './adapters.ts';
export { editConflictText } from './hooks/edit-conflict-text.ts';
export { briefingText, noticeText } from './hooks/notice-text.ts';
export { harnessOfCommand, harnessOfHook, parentHarness } from './processes/find-harness.ts';
export { processWithKey, type ProcessInfo } from './processes/process-table.ts';
export { watchProcess } from './processes/watch-process.ts';
export { runWakeCommand } from './waking/run-wake-command.ts';
export { paneOf, showBadge, typeInto } from './waking/tmux.ts';
