import { createHash } from 'node:crypto';
import type { Connection } from './connection.ts';

/** An advisory lock belongs to the whole database, so its key is made from the schema too. */
function keyOf({ address }: Connection, purpose: string): number {
  return createHash('sha256').update(`crewline ${address.schema} ${purpose}`).digest().readUIntBE(0, 6);
}

/** The statements that follow see all that its last holder committed. It is held until the transaction ends. */
export function lock(db: Connection, purpose: 'writing' | 'indexing'): void {
  db.run('SELECT pg_advisory_xact_lock($1)', keyOf(db, purpose));
}
