import type { RequestKeyRecord } from '../../records/request-keys.ts';
import type { Connection } from '../connection.ts';

export function findRequestKeys(db: Connection, keys: readonly { caller: string; key: string }[]): RequestKeyRecord[] {
  return keys.flatMap(({ caller, key }) =>
    db.all<RequestKeyRecord>(
      'SELECT caller, key, fingerprint, outcome FROM request_keys WHERE key = ? AND caller = ?',
      key,
      caller,
    ),
  );
}

export function addRequestKey(
  db: Connection,
  { key, caller, fingerprint, outcome }: RequestKeyRecord,
  at: number,
): void {
  db.run(
    'INSERT INTO request_keys (key, caller, fingerprint, outcome, stored_at) VALUES (?, ?, ?, ?, ?)',
    key,
    caller,
    fingerprint,
    outcome,
    at,
  );
}
