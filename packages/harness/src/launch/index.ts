export { withoutHarnessMarks } from './harness-marks.ts';
export { launchOf } from './launch-of.ts';
export type { Launch, LaunchRequest } from './launch.ts';
