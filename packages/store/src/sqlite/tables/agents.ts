import type { AgentRecord, ConnectionRecord, ProjectRecord } from '../../records/agents.ts';
import { toAgent } from '../../rows/agents.ts';
import type { Connection } from '../connection.ts';

export function findAgents(db: Connection, aliases: readonly string[]): AgentRecord[] {
  const sql = 'SELECT agent FROM json_each(?) asked CROSS JOIN agents ON alias = asked.value ORDER BY asked.key';
  return aliases.length === 0 ? [] : db.column<string>(sql, JSON.stringify(aliases)).map(toAgent);
}

export function listAgents(db: Connection, includeDeparted: boolean): AgentRecord[] {
  const only = includeDeparted ? '' : "INDEXED BY agents_present WHERE presence <> 'departed'";
  return db.column<string>(`SELECT agent FROM agents ${only} ORDER BY alias`).map(toAgent);
}

export function listPeople(db: Connection): string[] {
  return db.column(
    "SELECT alias FROM agents INDEXED BY agents_present WHERE presence <> 'departed' AND agent -> 'person' IS NOT NULL",
  );
}

export function putAgent(db: Connection, agent: AgentRecord): void {
  db.run(
    'REPLACE INTO agents (alias, presence, agent) VALUES (?, ?, ?)',
    agent.alias,
    agent.presence,
    JSON.stringify(agent),
  );
}

export function findProject(db: Connection, by: { key: string } | { name: string }): ProjectRecord | undefined {
  return 'key' in by
    ? db.get('SELECT name, key FROM projects WHERE key = ?', by.key)
    : db.get('SELECT name, key FROM projects WHERE name = ?', by.name);
}

export function listProjects(db: Connection): ProjectRecord[] {
  return db.all('SELECT name, key FROM projects ORDER BY name');
}

export function putProject(db: Connection, { name, key }: ProjectRecord): void {
  db.run(
    'INSERT INTO projects (name, key) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET key = excluded.key',
    name,
    key,
  );
}

export function findConversation(db: Connection, conversation: string): string | undefined {
  return db.get<{ alias: string }>('SELECT alias FROM conversations WHERE conversation = ?', conversation)?.alias;
}

export function bindConversation(db: Connection, conversation: string, alias: string): void {
  db.run('REPLACE INTO conversations (conversation, alias) VALUES (?, ?)', conversation, alias);
}

export function unbindConversations(db: Connection, alias: string): void {
  db.run('DELETE FROM conversations WHERE alias = ?', alias);
}

export function isOutsideSender(db: Connection, alias: string): boolean {
  return db.get('SELECT 1 FROM outside_senders WHERE alias = ?', alias) !== undefined;
}

export function addOutsideSender(db: Connection, alias: string): void {
  db.run('INSERT OR IGNORE INTO outside_senders (alias) VALUES (?)', alias);
}

type ConnectionRow = Omit<ConnectionRecord, 'hearsMail'> & { hearsMail: number };

const SELECT_CONNECTION = 'SELECT id, alias, daemon, kind, hears_mail AS hearsMail, holder, pid FROM connections';

export function listConnections(db: Connection, alias?: string): ConnectionRecord[] {
  const rows =
    alias === undefined
      ? db.all<ConnectionRow>(SELECT_CONNECTION)
      : db.all<ConnectionRow>(`${SELECT_CONNECTION} WHERE alias = ?`, alias);
  return rows.map((row) => ({ ...row, hearsMail: row.hearsMail === 1 }));
}

export function addConnection(db: Connection, connection: ConnectionRecord): void {
  db.run(
    `INSERT INTO connections (id, alias, daemon, kind, hears_mail, holder, pid)
     VALUES (:id, :alias, :daemon, :kind, :hearsMail, :holder, :pid)`,
    { ...connection, hearsMail: Number(connection.hearsMail) },
  );
}

export function removeConnection(db: Connection, id: string): void {
  db.run('DELETE FROM connections WHERE id = ?', id);
}
