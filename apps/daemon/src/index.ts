export { copyToPostgres, copyToSqlite, inspectPostgres } from '@crewline/store';
export { inspectDatabase, inspectSearchIndex, removeSearchIndex, sqliteVersion } from '@crewline/store';
export { isNewer } from './lifecycle/version.ts';
export { migrateHome } from './upkeep/migrate-home.ts';
export { runDaemon } from './run-daemon.ts';
export { backUp } from './upkeep/back-up.ts';
export { restore } from './upkeep/restore.ts';
