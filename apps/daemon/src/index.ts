export { copyToPostgres, copyToSqlite, inspectPostgres } from '@crewline/store';
export { inspectDatabase, inspectDriver, inspectSearchIndex, removeSearchIndex } from '@crewline/store';
export { isNewer } from './lifecycle/version.ts';
export { runDaemon } from './run-daemon.ts';
export { checkDaemonSettings } from './settings/check-settings.ts';
export { backUp } from './upkeep/back-up.ts';
export { migrateHome } from './upkeep/migrate-home.ts';
export { restore } from './upkeep/restore.ts';
