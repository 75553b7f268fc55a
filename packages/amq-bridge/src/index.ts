export { exportRoot, type ExportReport } from './export/export-root.ts';
export { importRoot, type ImportReport } from './import/import-root.ts';
export { inspectRoot } from './link/inspect-root.ts';
export { runBridge } from './link/run-bridge.ts';
export type { Progress } from './progress.ts';
export { findRoot } from './root/find-root.ts';
export type { Skipped } from './skipped.ts';
