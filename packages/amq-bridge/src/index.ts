export { exportRoot, type ExportReport } from './export/export-root.ts';
export { importRoot, type ImportReport, type Progress, type Skipped } from './import/import-root.ts';
export { inspectRoot } from './link/inspect-root.ts';
export { runBridge } from './link/run-bridge.ts';
export { findRoot } from './root/find-root.ts';
