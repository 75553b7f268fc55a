import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { BusError, type Output, type ParsedInput } from '@crewline/protocol';
import type { AgentRecord, ConnectionRecord } from '@crewline/store';
import { MAX_SLEEP_MS } from '../../engine/background.ts';
import type { View } from '../../engine/view.ts';
import { asAgent, identify } from '../agents/actor.ts';
import { checkRetired, disconnect, planConnections } from '../agents/presence.ts';
import type { Call, Runtime } from '../runtime.ts';
import { openPromptsOf, turnBeganAt } from '../status/activity.ts';
import { planWake, wakeDueAt } from './wake.ts';

type State = Omit<Output<'attend'>, 'wake'>;

/** Yields the unread count, the turn and the prompts whenever they change, and each wake that is due. It ends when it is retired. */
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
  async function look(): Promise<{ state: State; dueAt: number } | undefined> {
    const agent = await attendedAgent(view);
    if (!agent) return undefined;
    const [unread = 0] = await store.countUnread([alias]);
    const prompts = openPromptsOf(agent).map(({ id, kind, subagent }) => ({ id, kind, subagent }));
    const state =
      role === 'sentinel'
        ? { unread, turnBegan: turnBeganAt(agent), prompts }
        : { unread, turnBegan: null, prompts: [] };
    return { state, dueAt: wakes ? await wakeDueAt(runtime, view, agent) : Infinity };
  }

  try {
    let told: State | undefined;
    for (let seen = await look(); seen && !signal?.aborted; seen = await look()) {
      const { state, dueAt } = seen;
      if (dueAt <= view.now) {
        const wake = await runtime.write(async (batch) => {
          const agent = signal?.aborted ? undefined : await attendedAgent(batch);
          return agent ? planWake(runtime, batch, agent, role) : { changes: [], result: null };
        });
        if (!wake) continue;
        told = state;
        yield { ...state, wake };
      } else if (!isDeepStrictEqual(state, told)) {
        told = state;
        yield { ...state, wake: null };
      } else {
        // Settings and the clock can change without an event, so whatever is held back is looked at again in time.
        const isHeldBack = wakes && (state.unread > 0 || dueAt < Infinity);
        const timeoutMs = isHeldBack ? Math.min(dueAt - view.now, MAX_SLEEP_MS) : undefined;
        const hasChanged = async (): Promise<boolean> => !isDeepStrictEqual(await look(), { state, dueAt });
        await journal.until(`agent ${alias}`, hasChanged, { timeoutMs, signal });
      }
    }
    await checkRetired(runtime, alias, ({ kind }) => kind === role, signal);
  } finally {
    if (!journal.closed) await disconnect(runtime, { id, alias });
  }
}
