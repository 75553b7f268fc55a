export { exportRoot, type ExportReport } from './export/export-root.ts';
export { importRoot, type ImportReport, type Progress, type Skipped } from './import/import-root.ts';
export { LocalLinks } from './link/local-links.ts';
export { findRoot } from './root/find-root.ts';
