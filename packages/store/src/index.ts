export type { Change } from './changes.ts';
export type * from './queries.ts';
export type * from './records.ts';
export type * from './work-records.ts';
export { lockFile, type FileLock } from './sqlite/lock-file.ts';
export { openSqliteStore } from './sqlite/open-store.ts';
export type { SearchThread } from './sqlite/search/search-client.ts';
export { serveSearch } from './sqlite/search/serve-search.ts';
export type { Store, StoreReader, Transaction } from './store.ts';
