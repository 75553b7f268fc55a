import type { AgentRecord, ConnectionRecord, ProjectRecord } from '../../records.ts';
import type { Connection } from '../connection.ts';

type AgentRow = Omit<AgentRecord, 'projectPinned'> & { projectPinned: number };

const SELECT_AGENT = `
  SELECT alias, project, project_pinned AS projectPinned, label, role, presence, joined_at AS joinedAt FROM agents`;
const FIND_AGENT = `${SELECT_AGENT} WHERE alias = ?`;

function toAgent(row: AgentRow): AgentRecord {
  return { ...row, projectPinned: row.projectPinned === 1 };
}

export function findAgents(db: Connection, aliases: readonly string[]): AgentRecord[] {
  return aliases.flatMap((alias) => db.all<AgentRow>(FIND_AGENT, alias)).map(toAgent);
}

export function listAgents(db: Connection, includeDeparted: boolean): AgentRecord[] {
  const source = includeDeparted
    ? SELECT_AGENT
    : `${SELECT_AGENT} INDEXED BY agents_present WHERE presence <> 'departed'`;
  return db.all<AgentRow>(`${source} ORDER BY alias`).map(toAgent);
}

export function putAgent(db: Connection, agent: AgentRecord): void {
  db.run(
    `REPLACE INTO agents (alias, project, project_pinned, label, role, presence, joined_at)
     VALUES (:alias, :project, :projectPinned, :label, :role, :presence, :joinedAt)`,
    { ...agent, projectPinned: Number(agent.projectPinned) },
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

export function isOutsideSender(db: Connection, alias: string): boolean {
  return db.get('SELECT 1 FROM outside_senders WHERE alias = ?', alias) !== undefined;
}

export function addOutsideSender(db: Connection, alias: string): void {
  db.run('INSERT OR IGNORE INTO outside_senders (alias) VALUES (?)', alias);
}

export function listConnections(db: Connection, alias?: string): ConnectionRecord[] {
  return alias === undefined
    ? db.all('SELECT id, alias, daemon, holder, pid FROM connections')
    : db.all('SELECT id, alias, daemon, holder, pid FROM connections WHERE alias = ?', alias);
}

export function addConnection(db: Connection, connection: ConnectionRecord): void {
  db.run('INSERT INTO connections (id, alias, daemon, holder, pid) VALUES (:id, :alias, :daemon, :holder, :pid)', {
    ...connection,
  });
}

export function removeConnection(db: Connection, id: string): void {
  db.run('DELETE FROM connections WHERE id = ?', id);
}
