import { randomUUID } from 'node:crypto';
import type { Change, ConnectionRecord } from '@crewline/store';
import { later, retryUntilDone } from '../../engine/background.ts';
import type { Batch } from '../../engine/batch.ts';
import type { Topic } from '../../engine/event-kinds.ts';
import { holdLost } from '../../engine/hold-lost.ts';
import { watchTurn } from '../conversations/watch-turn.ts';
import type { Runtime } from '../runtime.ts';
import { DEATH_GRACE_MS, hasVanished } from '../status/death.ts';
import { reviewStatus } from '../status/watch-status.ts';
import type { Actor } from './actor.ts';
import { putAgent, withConnections } from './agent-record.ts';

interface Reconnection {
  add?: ConnectionRecord;
  remove?: (connection: ConnectionRecord) => boolean;
}

/** Connections and the presence that follows from them are both stored, so every daemon of a bus agrees. */
export async function planConnections(
  batch: Batch,
  alias: string,
  { add, remove = () => false }: Reconnection,
): Promise<Change[]> {
  const connections = await batch.read((store) => store.listConnections(alias));
  const changes = connections.filter(remove).map(({ id }): Change => ({ type: 'remove-connection', id }));
  const retiresAnother = add !== undefined && changes.length > 0;
  if (add) changes.push({ type: 'add-connection', connection: add });

  const before = await batch.agent(alias);
  if (changes.length === 0 || !before || before.presence === 'departed') return changes;
  const agent = withConnections(
    before,
    [...connections.filter((connection) => !remove(connection)), ...(add ? [add] : [])],
    batch.now,
  );
  if (agent.presence !== before.presence) return [...changes, putAgent(agent, 'agent.presence')];
  const isService = [add, ...connections.filter(remove)].some(
    (each) => each?.kind === 'lander' || each?.kind === 'helper',
  );
  // Whoever was retired, any waker, and whoever watches the person's needs learn of it from this event.
  return retiresAnother || isService || agent.listener !== before.listener || agent.hasWaker !== before.hasWaker
    ? [...changes, putAgent(agent, 'agent.listening', agent.listener ?? undefined)]
    : changes;
}

export function reconnect(runtime: Runtime, alias: string, reconnection: Reconnection): Promise<void> {
  return runtime.write(async (batch) => ({
    changes: await planConnections(batch, alias, reconnection),
    result: undefined,
  }));
}

export function disconnect(runtime: Runtime, { id, alias }: Pick<ConnectionRecord, 'id' | 'alias'>): Promise<void> {
  return retryUntilDone(runtime, async () => {
    await reconnect(runtime, alias, { remove: (connection) => connection.id === id });
    // The background job would find a death too, but only within half a minute.
    const agent = await runtime.view.agent(alias);
    if (agent && hasVanished(agent))
      later(runtime, DEATH_GRACE_MS + TIMER_SLACK_MS, () => reviewStatus(runtime, alias));
  });
}

/** A timer may fire a little before the clock has reached its time. */
const TIMER_SLACK_MS = 50;

/** A stream whose connection is gone ends quietly only if its agent has left, or another has taken its place. */
export async function checkRetired(
  { store, view }: Runtime,
  alias: string,
  isSuccessor: (connection: ConnectionRecord) => boolean,
  signal: AbortSignal | undefined,
): Promise<void> {
  if (!store.isShared || signal?.aborted || (await view.agent(alias))?.presence === 'departed') return;
  if (!(await store.listConnections(alias)).some(isSuccessor)) throw holdLost();
}

interface Wait<T> {
  actor: Actor;
  topic: Topic;
  /** Any mail for the actor ends this wait. */
  hearsMail: boolean;
  /** It would take something for the actor, which it must not do once the turn that asked has ended. */
  isOfTurn?: boolean;
  seconds: number;
  signal: AbortSignal | undefined;
  look: () => Promise<T>;
  isEnough: (seen: T) => boolean;
}

/** Looks until it has seen enough or time is up, and gives what it saw last. The actor is online meanwhile. */
export async function waitOnline<T>(
  runtime: Runtime,
  { actor, topic, hearsMail, isOfTurn = false, seconds, signal, look, isEnough }: Wait<T>,
): Promise<T> {
  let seen = await look();
  if (seconds === 0 || isEnough(seen)) return seen;

  const hasPresence = actor.kind !== 'stranger' && actor.kind !== 'outsider';
  const connection: ConnectionRecord | undefined = hasPresence
    ? { id: randomUUID(), alias: actor.alias, daemon: runtime.daemon, kind: 'wait', hearsMail, holder: null, pid: null }
    : undefined;
  // Neither write is awaited or may fail the wait: mail matters more than presence, on a full disk too.
  if (connection) reconnect(runtime, connection.alias, { add: connection }).catch(runtime.onError);
  const turn = isOfTurn ? watchTurn(runtime, actor, signal) : undefined;
  async function isDone(): Promise<boolean> {
    await turn?.check();
    return isEnough((seen = await look()));
  }
  try {
    const hasEnough = await runtime.journal.until(topic, isDone, {
      timeoutMs: seconds * 1000,
      signal: turn?.signal ?? signal,
    });
    if (!hasEnough) await turn?.check();
    return seen;
  } finally {
    turn?.end();
    if (connection) void disconnect(runtime, connection);
  }
}

interface Retry<T> extends Pick<Wait<T>, 'actor' | 'topic' | 'isOfTurn' | 'seconds' | 'signal'> {
  attempt: () => Promise<T>;
  isWorthWaiting: (refusal: unknown) => boolean;
}

/** Repeats a write after each event of the topic while it is refused for a reason that may pass. Then that refusal stands. */
export async function retryOnline<T>(runtime: Runtime, { attempt, isWorthWaiting, ...wait }: Retry<T>): Promise<T> {
  let last: { result: T } | { refusal: unknown } | undefined;
  async function look(): Promise<NonNullable<typeof last>> {
    // Nothing is taken for a caller who has hung up, and would never learn of it.
    if (last && wait.signal?.aborted) return last;
    try {
      return (last = { result: await attempt() });
    } catch (refusal) {
      if (!isWorthWaiting(refusal)) throw refusal;
      return (last = { refusal });
    }
  }
  const outcome = await waitOnline(runtime, { ...wait, hearsMail: false, look, isEnough: (seen) => 'result' in seen });
  if ('result' in outcome) return outcome.result;
  throw outcome.refusal;
}
