import type { HelperRequestRecord } from '../../records/helper-requests.ts';
import type { Connection } from '../connection.ts';

export function putHelperRequest(db: Connection, request: HelperRequestRecord): void {
  const sql = 'REPLACE INTO helper_requests (id, person, record) VALUES (?, ?, ?)';
  db.run(sql, request.id, request.person, JSON.stringify(request));
}

export function removeHelperRequest(db: Connection, id: string): void {
  db.run('DELETE FROM helper_requests WHERE id = ?', id);
}

export function listHelperRequests(db: Connection, person: string): HelperRequestRecord[] {
  return db.records('SELECT record FROM helper_requests WHERE person = ?', person);
}
