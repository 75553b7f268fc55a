import { sqliteSide } from '../../../packages/store/src/copy/sqlite-side.ts';
import { Connection } from '../../../packages/store/src/sqlite/connection.ts';

export { LATEST_FORMAT } from '../../../packages/store/src/sqlite/migrations/migrate.ts';

function using(file, work) {
  const db = new Connection(file, { fileMustExist: true });
  try {
    return work(db);
  } finally {
    db.close();
  }
}

export const tablesOf = (file) => using(file, (db) => sqliteSide(db).tables.map(({ name }) => name));

/** Gives how many rows it had. */
export const emptyTable = (file, table) => using(file, (db) => db.run(`DELETE FROM ${table}`).changes);
