import type { HelperRequestRecord } from '../../records/helper-requests.ts';
import type { Connection } from '../connection.ts';

export function putHelperRequest(db: Connection, request: HelperRequestRecord): void {
  const sql =
    'INSERT INTO helper_requests (id, person, record) VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET record = $3';
  db.run(sql, request.id, request.person, JSON.stringify(request));
}

export function removeHelperRequest(db: Connection, id: string): void {
  db.run('DELETE FROM helper_requests WHERE id = $1', id);
}

export function listHelperRequests(db: Connection, person: string): Promise<HelperRequestRecord[]> {
  return db.records('SELECT record FROM helper_requests WHERE person = $1', person);
}
