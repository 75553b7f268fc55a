import { randomUUID } from 'node:crypto';
import type { Change, ConnectionRecord } from '@crewline/store';
import type { Batch } from '../engine/batch.ts';
import type { Topic } from '../engine/journal.ts';
import type { Runtime } from '../engine/runtime.ts';
import type { Actor } from './actor.ts';
import { putAgent } from './agent-record.ts';

// An agent is online exactly while it has a connection. Both are stored, so every daemon of a bus agrees.

async function setPresence(batch: Batch, alias: string, presence: 'online' | 'away'): Promise<Change[]> {
  const agent = await batch.agent(alias);
  if (!agent || agent.presence === presence || agent.presence === 'departed') return [];
  return [putAgent({ ...agent, presence }, 'agent.presence')];
}

function connect(runtime: Runtime, connection: ConnectionRecord): Promise<void> {
  return runtime.write(async (batch) => ({
    changes: [{ type: 'add-connection', connection }, ...(await setPresence(batch, connection.alias, 'online'))],
    result: undefined,
  }));
}

export function disconnect(runtime: Runtime, { id, alias }: Pick<ConnectionRecord, 'id' | 'alias'>): Promise<void> {
  return runtime.write(async (batch) => {
    const connections = await batch.read((store) => store.listConnections(alias));
    const isLast = connections.every((connection) => connection.id === id);
    return {
      changes: [{ type: 'remove-connection', id }, ...(isLast ? await setPresence(batch, alias, 'away') : [])],
      result: undefined,
    };
  });
}

interface Wait<T> {
  actor: Actor;
  topic: Topic;
  seconds: number;
  signal: AbortSignal | undefined;
  look: () => Promise<T>;
  isEnough: (seen: T) => boolean;
}

/** Looks until it has seen enough or time is up, and gives what it saw last. The actor is online meanwhile. */
export async function waitOnline<T>(
  runtime: Runtime,
  { actor, topic, seconds, signal, look, isEnough }: Wait<T>,
): Promise<T> {
  let seen = await look();
  if (seconds === 0 || isEnough(seen)) return seen;

  const hasPresence = actor.kind === 'agent' || actor.kind === 'operator';
  const connection = hasPresence && {
    id: randomUUID(),
    alias: actor.alias,
    daemon: runtime.daemon,
    holder: null,
    pid: null,
  };
  // Neither write is awaited or may fail the wait: mail matters more than presence, on a full disk too.
  if (connection) connect(runtime, connection).catch(runtime.onError);
  try {
    await runtime.journal.until(topic, async () => isEnough((seen = await look())), {
      timeoutMs: seconds * 1000,
      signal,
    });
    return seen;
  } finally {
    if (connection) disconnect(runtime, connection).catch(runtime.onError);
  }
}
