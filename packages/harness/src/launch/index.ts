export { withoutHarnessMarks } from './harness-marks.ts';
export { launchOf } from './launch-of.ts';
export type { Launch, LaunchRequest, TurnReport } from './launch.ts';
export { runProcess } from './run-process.ts';
export { endTree, exitedWith, GRACE_SECONDS, type Ending, type Invocation, type Run } from './run.ts';
export { ownWordsIn } from './worker.ts';
