import type { NoteKey, TaskStep } from '../../records/tasks.ts';
import type { NoteRecord, QueuedStep, VaultCommandRecord, VaultRecord } from '../../records/vaults.ts';
import type { Connection } from '../connection.ts';

export function putVault(db: Connection, vault: VaultRecord): void {
  db.run('REPLACE INTO vaults (name, vault) VALUES (?, ?)', vault.name, JSON.stringify(vault));
}

export function findVault(db: Connection, name: string): VaultRecord | undefined {
  return db.records<VaultRecord>('SELECT vault FROM vaults WHERE name = ?', name)[0];
}

export function listVaults(db: Connection): VaultRecord[] {
  return db.records<VaultRecord>('SELECT vault FROM vaults ORDER BY name').filter((vault) => !vault.isRemoved);
}

export function putVaultCommand(db: Connection, command: VaultCommandRecord): void {
  db.run(
    'REPLACE INTO vault_commands (number, awaiting, command) VALUES (?, ?, ?)',
    command.number,
    command.awaiting.length > 0 ? JSON.stringify(command.awaiting) : null,
    JSON.stringify(command),
  );
}

export function lastVaultCommandNumber(db: Connection): number {
  return db.get<{ number: number | null }>('SELECT max(number) AS number FROM vault_commands')?.number ?? 0;
}

export function findVaultCommand(db: Connection, number: number): VaultCommandRecord | undefined {
  return db.records<VaultCommandRecord>('SELECT command FROM vault_commands WHERE number = ?', number)[0];
}

export function listVaultCommands(db: Connection, after: number, limit: number): VaultCommandRecord[] {
  const sql = 'SELECT command FROM vault_commands WHERE number > ? ORDER BY number LIMIT +?';
  return db.records(sql, after, limit);
}

const OPEN_COMMANDS = 'vault_commands INDEXED BY vault_commands_open WHERE awaiting IS NOT NULL';

export function listCommandsAwaiting(db: Connection, vault: string): number[] {
  return db.column(
    `SELECT number FROM ${OPEN_COMMANDS} AND ? IN (SELECT value FROM json_each(awaiting)) ORDER BY number`,
    vault,
  );
}

export function putNote(db: Connection, note: NoteRecord): void {
  db.run(
    'REPLACE INTO notes (vault, identifier, note) VALUES (?, ?, ?)',
    note.vault,
    note.identifier,
    JSON.stringify(note),
  );
}

export function findNote(db: Connection, { vault, identifier }: NoteKey): NoteRecord | undefined {
  const sql = 'SELECT note FROM notes WHERE vault = ? AND identifier = ?';
  return db.records<NoteRecord>(sql, vault, identifier)[0];
}

export function listNotes(db: Connection, vault: string, after: string, limit: number): NoteRecord[] {
  const sql = 'SELECT note FROM notes WHERE vault = ? AND identifier > ? ORDER BY identifier LIMIT +?';
  return db.records(sql, vault, after, limit);
}

export function queueNoteStep(db: Connection, { vault, identifier }: NoteKey, step: TaskStep): void {
  const sql = 'INSERT INTO note_steps (vault, identifier, content) VALUES (?, ?, ?)';
  db.run(sql, vault, identifier, JSON.stringify(step));
}

export function dropNoteSteps(db: Connection, { vault, identifier }: NoteKey, upTo: number): void {
  db.run('DELETE FROM note_steps WHERE vault = ? AND identifier = ? AND step <= ?', vault, identifier, upTo);
}

export function listNoteSteps(db: Connection, { vault, identifier }: NoteKey): QueuedStep[] {
  return db
    .all<{ step: number; content: string }>(
      'SELECT step, content FROM note_steps WHERE vault = ? AND identifier = ? ORDER BY step',
      vault,
      identifier,
    )
    .map(({ step, content }) => ({ ...(JSON.parse(content) as TaskStep), step }));
}

export function listNotesBehind(db: Connection, vault: string): string[] {
  return db.column('SELECT identifier FROM note_steps WHERE vault = ? GROUP BY identifier ORDER BY min(step)', vault);
}
