import { randomUUID } from 'node:crypto';
import { BusError, type Output, type ParsedInput } from '@crewline/protocol';
import type { AgentRecord, ConnectionRecord } from '@crewline/store';
import { MAX_SLEEP_MS } from '../../engine/background.ts';
import type { View } from '../../engine/view.ts';
import { asAgent, identify } from '../agents/actor.ts';
import { checkRetired, disconnect, planConnections } from '../agents/presence.ts';
import type { Call, Runtime } from '../runtime.ts';
import { planWake, wakeDueAt } from './wake.ts';

/** Yields the unread count whenever it changes, and each wake that is due. It ends when it is retired. */
export async function* attend(
  runtime: Runtime,
  { role, wakes, pid }: ParsedInput<'attend'>,
  { caller, signal }: Call,
): AsyncIterable<Output<'attend'>> {
  const { view, store, journal } = runtime;
  const id = randomUUID();
  const alias = await runtime.write(async (batch) => {
    // By the id alone: the process may still stand for the conversation that was there before.
    const agent = asAgent(await identify(batch, { ...caller, process: undefined }), 'has no conversation');
    if (agent.presence === 'departed') throw new BusError('not_joined', `${agent.alias} has left. Join again first.`);
    const connection = {
      id,
      alias: agent.alias,
      daemon: runtime.daemon,
      kind: role,
      hearsMail: wakes,
      holder: caller.process ?? id,
      pid: pid ?? null,
    };
    // It retires a stand-in, and its own forerunner. Another terminal of the same conversation keeps its watchers.
    const remove = ({ kind, holder }: ConnectionRecord): boolean =>
      kind === role && (holder === null || caller.process === undefined || holder === caller.process);
    const changes = await planConnections(batch, agent.alias, { add: connection, remove });
    return { changes, result: agent.alias };
  });

  const attendedAgent = async (state: View): Promise<AgentRecord | undefined> =>
    (await state.read((reader) => reader.listConnections(alias))).some((connection) => connection.id === id)
      ? state.agent(alias)
      : undefined;
  async function look(): Promise<{ unread: number; dueAt: number } | undefined> {
    const agent = await attendedAgent(view);
    const [unread = 0] = await store.countUnread([alias]);
    return agent && { unread, dueAt: wakes ? await wakeDueAt(runtime, view, agent) : Infinity };
  }

  try {
    let told: number | undefined;
    for (let seen = await look(); seen && !signal?.aborted; seen = await look()) {
      const { unread, dueAt } = seen;
      if (dueAt <= view.now) {
        const wake = await runtime.write(async (batch) => {
          const agent = signal?.aborted ? undefined : await attendedAgent(batch);
          return agent ? planWake(runtime, batch, agent, role) : { changes: [], result: null };
        });
        if (wake) yield { unread: (told = unread), wake };
      } else if (unread !== told) {
        yield { unread: (told = unread), wake: null };
      } else {
        const hasChanged = (now: Awaited<ReturnType<typeof look>>): boolean =>
          now?.unread !== unread || now.dueAt !== dueAt;
        // Settings and the clock can change without an event, so mail that is held back is looked at again in time.
        const timeoutMs = wakes && unread > 0 ? Math.min(dueAt - view.now, MAX_SLEEP_MS) : undefined;
        await journal.until(`agent ${alias}`, async () => hasChanged(await look()), { timeoutMs, signal });
      }
    }
    await checkRetired(runtime, alias, ({ kind }) => kind === role, signal);
  } finally {
    if (!journal.closed) await disconnect(runtime, { id, alias });
  }
}
