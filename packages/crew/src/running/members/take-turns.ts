import { setTimeout as delay } from 'node:timers/promises';
import { HELD_STATUSES, type Bus, type CallOptions, type TaskSummary } from '@crewline/protocol/wire';
import type { Ending, Run } from '../processes/run.ts';

/** A task that this many turns in a row leave as it is would otherwise keep its creator waiting for ever. */
const MOST_IDLE_TURNS = 3;
const BUDGET_MS = 10 * 60_000;

interface Member {
  bus: Bus;
  token: string;
  turnsPerTenMinutes: number;
  startTurn: () => Run;
}

/** A headless harness exits after one turn. So its member is this loop, which starts one whenever there is work. */
export function takeTurns(member: Member): Run {
  const stopper = new AbortController();
  let turn: Run | undefined;
  const ended = loop({ ...member, startTurn: () => (turn = member.startTurn()) }, stopper.signal).catch(
    (error: unknown): Ending => ({ text: `its next turn could not be started (${String(error)})`, isFault: true }),
  );
  return {
    ended,
    async stop() {
      stopper.abort();
      await Promise.all([turn?.stop(), ended]);
    },
  };
}

async function loop({ bus, token, turnsPerTenMinutes, startTurn }: Member, signal: AbortSignal): Promise<Ending> {
  const as = { caller: { token }, signal };
  const starts: number[] = [];
  let shown = new Set<string>();
  let idle = { standing: '', turns: 0 };

  for (;;) {
    const { position } = await bus.journal({}, as);
    const { agent } = await bus.whoami({}, as);
    const { messages } = await bus.inbox({ order: 'newest' }, as);
    const mail = messages.filter(({ priority }) => priority !== 'low').map(({ id }) => id);
    const tasks = await unattendedTasks(bus, as);
    if (agent.paused || (tasks.length === 0 && mail.every((id) => shown.has(id)))) {
      for await (const entry of bus.events({ after: position }, as))
        if (entry.type === 'message.sent' || entry.type === 'agent.resumed' || 'task' in entry) break;
      continue;
    }

    const standing = JSON.stringify([tasks.map(({ id, updated }) => [id, updated]), mail]);
    idle = { standing, turns: standing === idle.standing ? idle.turns + 1 : 0 };
    if (idle.turns >= MOST_IDLE_TURNS) {
      const note = `${agent.alias} ended ${MOST_IDLE_TURNS} turns without finishing it. See its log.`;
      for (const { id, status } of tasks)
        await bus.updateTask({ id, status: status === 'open' ? 'declined' : 'failed', note }, as);
      continue;
    }

    const overBudgetUntil = (starts.at(-Math.max(1, turnsPerTenMinutes)) ?? -Infinity) + BUDGET_MS;
    await delay(Math.max(0, overBudgetUntil - performance.now()), undefined, { signal });
    starts.push(performance.now());
    shown = new Set(mail);
    const ending = await startTurn().ended;
    if (ending.isFault) return ending;
  }
}

/** The member's tasks that wait for nobody but the member. */
async function unattendedTasks(bus: Bus, as: CallOptions): Promise<TaskSummary[]> {
  const given = await bus.tasks({ created: true, status: ['open', ...HELD_STATUSES], limit: 1 }, as);
  const { tasks } = await bus.tasks({ mine: true, status: ['open', 'claimed'] }, as);
  return given.tasks.length > 0 ? [] : tasks.filter(({ ready, status }) => ready || status === 'claimed');
}
