import type { AgentRecord, ConnectionRecord, ProjectRecord } from '../../records/agents.ts';
import { toAgent } from '../../rows/agents.ts';
import type { Connection } from '../connection.ts';
import { inOrder } from '../in-order.ts';

export async function findAgents(db: Connection, aliases: readonly string[]): Promise<AgentRecord[]> {
  if (aliases.length === 0) return [];
  const found = (await db.column<string>('SELECT agent FROM agents WHERE alias = ANY($1)', aliases)).map(toAgent);
  return inOrder(aliases, found, ({ alias }) => alias);
}

export async function listAgents(
  db: Connection,
  { includeDeparted }: { includeDeparted: boolean },
): Promise<AgentRecord[]> {
  const only = includeDeparted ? '' : "WHERE presence <> 'departed'";
  return (await db.column<string>(`SELECT agent FROM agents ${only} ORDER BY alias`)).map(toAgent);
}

export function listPeople(db: Connection): Promise<string[]> {
  return db.column("SELECT alias FROM agents WHERE presence <> 'departed' AND fields_of(agent) ? 'person'");
}

export function putAgent(db: Connection, agent: AgentRecord): void {
  db.run(
    'INSERT INTO agents (alias, presence, agent) VALUES ($1, $2, $3) ON CONFLICT (alias) DO UPDATE SET presence = $2, agent = $3',
    agent.alias,
    agent.presence,
    JSON.stringify(agent),
  );
}

export function findProject(
  db: Connection,
  by: { key: string } | { name: string },
): Promise<ProjectRecord | undefined> {
  return 'key' in by
    ? db.get('SELECT name, key FROM projects WHERE hash_of(key) = hash_of($1)', by.key)
    : db.get('SELECT name, key FROM projects WHERE name = $1', by.name);
}

export function listProjects(db: Connection): Promise<ProjectRecord[]> {
  return db.all('SELECT name, key FROM projects ORDER BY name');
}

export function putProject(db: Connection, { name, key }: ProjectRecord): void {
  db.run('INSERT INTO projects (name, key) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET key = $2', name, key);
}

export function findConversation(db: Connection, conversation: string): Promise<string | undefined> {
  return db.value('SELECT alias FROM conversations WHERE hash_of(conversation) = hash_of($1)', conversation);
}

export function bindConversation(db: Connection, conversation: string, alias: string): void {
  db.run(
    'INSERT INTO conversations (conversation, alias) VALUES ($1, $2) ON CONFLICT (hash_of(conversation)) DO UPDATE SET alias = $2',
    conversation,
    alias,
  );
}

export function unbindConversations(db: Connection, alias: string): void {
  db.run('DELETE FROM conversations WHERE alias = $1', alias);
}

export async function isOutsideSender(db: Connection, alias: string): Promise<boolean> {
  return (await db.get('SELECT 1 FROM outside_senders WHERE alias = $1', alias)) !== undefined;
}

export function addOutsideSender(db: Connection, alias: string): void {
  db.run('INSERT INTO outside_senders (alias) VALUES ($1) ON CONFLICT DO NOTHING', alias);
}

const SELECT_CONNECTION = 'SELECT id, alias, daemon, kind, hears_mail = 1 AS "hearsMail", holder, pid FROM connections';

export function listConnections(db: Connection, alias?: string): Promise<ConnectionRecord[]> {
  return alias === undefined
    ? db.all(`${SELECT_CONNECTION} ORDER BY id`)
    : db.all(`${SELECT_CONNECTION} WHERE alias = $1 ORDER BY id`, alias);
}

export function addConnection(db: Connection, connection: ConnectionRecord): void {
  db.run(
    `INSERT INTO connections (id, alias, daemon, kind, hears_mail, holder, pid)
     VALUES (:id, :alias, :daemon, :kind, :hearsMail, :holder, :pid)`,
    { ...connection, hearsMail: Number(connection.hearsMail) },
  );
}

export function removeConnection(db: Connection, id: string): void {
  db.run('DELETE FROM connections WHERE id = $1', id);
}
