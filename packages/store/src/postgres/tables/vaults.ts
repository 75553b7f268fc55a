import type { NoteKey, TaskStep } from '../../records/tasks.ts';
import type { NoteRecord, QueuedStep, VaultCommandRecord, VaultRecord } from '../../records/vaults.ts';
import type { Connection } from '../connection.ts';

const IS_NOTE = 'vault = $1 AND hash_of(identifier) = hash_of($2)';

export function putVault(db: Connection, vault: VaultRecord): void {
  const sql = 'INSERT INTO vaults (name, vault) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET vault = $2';
  db.run(sql, vault.name, JSON.stringify(vault));
}

export async function findVault(db: Connection, name: string): Promise<VaultRecord | undefined> {
  return (await db.records<VaultRecord>('SELECT vault FROM vaults WHERE name = $1', name))[0];
}

export async function listVaults(db: Connection): Promise<VaultRecord[]> {
  return (await db.records<VaultRecord>('SELECT vault FROM vaults ORDER BY name')).filter((vault) => !vault.isRemoved);
}

export function putVaultCommand(db: Connection, command: VaultCommandRecord): void {
  db.run(
    `INSERT INTO vault_commands (number, awaiting, command) VALUES ($1, $2, $3)
     ON CONFLICT (number) DO UPDATE SET awaiting = $2, command = $3`,
    command.number,
    command.awaiting.length > 0 ? JSON.stringify(command.awaiting) : null,
    JSON.stringify(command),
  );
}

export async function lastVaultCommandNumber(db: Connection): Promise<number> {
  return (await db.value<number | null>('SELECT max(number) FROM vault_commands')) ?? 0;
}

export async function findVaultCommand(db: Connection, number: number): Promise<VaultCommandRecord | undefined> {
  return (await db.records<VaultCommandRecord>('SELECT command FROM vault_commands WHERE number = $1', number))[0];
}

export function listVaultCommands(db: Connection, after: number, limit: number): Promise<VaultCommandRecord[]> {
  return db.records('SELECT command FROM vault_commands WHERE number > $1 ORDER BY number LIMIT $2', after, limit);
}

const OPEN_COMMANDS = 'vault_commands WHERE awaiting IS NOT NULL';

export function listCommandsAwaiting(db: Connection, vault: string): Promise<number[]> {
  return db.column(`SELECT number FROM ${OPEN_COMMANDS} AND fields_of(awaiting) ? $1 ORDER BY number`, vault);
}

export function putNote(db: Connection, note: NoteRecord): void {
  db.run(
    `INSERT INTO notes (vault, identifier, note) VALUES ($1, $2, $3)
     ON CONFLICT (vault, hash_of(identifier)) DO UPDATE SET note = $3`,
    note.vault,
    note.identifier,
    JSON.stringify(note),
  );
}

export async function findNote(db: Connection, { vault, identifier }: NoteKey): Promise<NoteRecord | undefined> {
  return (await db.records<NoteRecord>(`SELECT note FROM notes WHERE ${IS_NOTE}`, vault, identifier))[0];
}

export function listNotes(db: Connection, vault: string, after: string, limit: number): Promise<NoteRecord[]> {
  const sql = 'SELECT note FROM notes WHERE vault = $1 AND identifier > $2 ORDER BY identifier LIMIT $3';
  return db.records(sql, vault, after, limit);
}

export function queueNoteStep(db: Connection, { vault, identifier }: NoteKey, step: TaskStep): void {
  const sql = 'INSERT INTO note_steps (vault, identifier, content) VALUES ($1, $2, $3)';
  db.run(sql, vault, identifier, JSON.stringify(step));
}

export function dropNoteSteps(db: Connection, { vault, identifier }: NoteKey, upTo: number): void {
  db.run(`DELETE FROM note_steps WHERE ${IS_NOTE} AND step <= $3`, vault, identifier, upTo);
}

export async function listNoteSteps(db: Connection, { vault, identifier }: NoteKey): Promise<QueuedStep[]> {
  const sql = `SELECT step, content FROM note_steps WHERE ${IS_NOTE} ORDER BY step`;
  const rows = await db.all<{ step: number; content: string }>(sql, vault, identifier);
  return rows.map(({ step, content }) => ({ ...(JSON.parse(content) as TaskStep), step }));
}

export function listNotesBehind(db: Connection, vault: string): Promise<string[]> {
  return db.column('SELECT identifier FROM note_steps WHERE vault = $1 GROUP BY identifier ORDER BY min(step)', vault);
}
