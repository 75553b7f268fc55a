export { applySetup } from './apply-setup.ts';
export { harnessNames } from './installers.ts';
export type { Installation } from './launcher.ts';
export { planSetup } from './plan-setup.ts';
export { reportOf, type HarnessReport, type SetupReport } from './report.ts';
