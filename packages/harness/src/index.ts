export type { Ability } from './abilities.ts';
export type {
  Action,
  HarnessAdapter,
  HookEvent,
  HookReply,
  McpCall,
  Payload,
  PromptRequest,
  TurnState,
  Watched,
} from './adapter.ts';
export { WAKING_EXIT_CODE } from './adapter.ts';
export type { Harness } from './harness.ts';
export { harnesses, harnessNamed, harnessNames } from './harnesses.ts';
export { editConflictText } from './hooks/edit-conflict-text.ts';
export { MARK } from './hooks/mark.ts';
export { briefingText, noticeText, SUBAGENT_READ_TEXT } from './hooks/notice-text.ts';
export { harnessOfCommand, harnessOfHook, parentHarness, type CommandHarness } from './processes/find-harness.ts';
export { harnessVariables, withoutHarnessMarks } from './launch/harness-marks.ts';
export { descendantsOf } from './processes/descendants.ts';
export { canRun } from './processes/can-run.ts';
export type { ProcessInfo } from './processes/process-info.ts';
export {
  ancestorKeys,
  canSeeProcesses,
  isProcessAlive,
  processWithKey,
  readProcess,
  variablesOf,
} from './processes/process-table.ts';
export { runProgram } from './processes/run-program.ts';
export { sandboxAdvice, sandboxingHarness } from './processes/sandbox.ts';
export { watchProcess } from './processes/watch-process.ts';
export { shellQuote } from './shell-quote.ts';
export { failureInOutput } from './status/failure-in-output.ts';
export { readTail } from './status/read-tail.ts';
export { paneOf, showBadge, showPane } from './waking/tmux.ts';
export { typeInto } from './waking/type-into.ts';
