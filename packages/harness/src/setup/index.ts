export { applySetup } from './apply-setup.ts';
export { inspectHarness } from './inspect-harness.ts';
export { inspectLauncher, installLauncher } from './install-launcher.ts';
export type { Installation } from './launcher.ts';
export { isSetUp, planSetup } from './plan-setup.ts';
export { reportOf, type HarnessReport, type SetupReport } from './report.ts';
export { writing } from './writing.ts';
export { settingsReader } from './read-settings.ts';
