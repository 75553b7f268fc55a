import type { RequestKeyRecord } from '../../records/request-keys.ts';
import type { Connection } from '../connection.ts';
import { rowsInto } from '../insert-rows.ts';

const insertKeys = rowsInto('request_keys', {
  key: 'text',
  caller: 'text',
  fingerprint: 'text',
  outcome: 'text',
  stored_at: 'bigint',
});

export async function findRequestKeys(
  db: Connection,
  keys: readonly { caller: string; key: string }[],
): Promise<RequestKeyRecord[]> {
  if (keys.length === 0) return [];
  return db.all(
    `SELECT found.* FROM unnest($1::text[], $2::text[]) WITH ORDINALITY asked (key, caller, place), LATERAL (
       SELECT caller, key, fingerprint, outcome FROM request_keys WHERE key = asked.key AND caller = asked.caller LIMIT 1
     ) found ORDER BY place`,
    keys.map(({ key }) => key),
    keys.map(({ caller }) => caller),
  );
}

export function addRequestKeys(db: Connection, records: readonly RequestKeyRecord[], at: number): void {
  insertKeys(
    db,
    records.map(({ key, caller, fingerprint, outcome }) => [key, caller, fingerprint, outcome, at]),
  );
}
