import { OPERATOR, type Bus, type CallOptions, type JournalEntry, type TaskSummary } from '@crewline/protocol/wire';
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
  let starts: number[] = [];
  let shown = new Set<string>();
  let idle = { standing: '', turns: 0 };
  let isOverBudgetTold = false;

  for (;;) {
    const { position } = await bus.journal({}, as);
    const { agent } = await bus.whoami({}, as);
    const mail = (await bus.inbox({ order: 'newest' }, as)).messages.filter(({ priority }) => priority !== 'low');
    const fresh = mail.filter(({ id }) => !shown.has(id));
    const tasks = await unattendedTasks(bus, as);
    if (fresh.some(({ from }) => from === (agent.owner ?? OPERATOR))) starts = [];
    const overBudgetMs = (starts.at(-Math.max(1, turnsPerTenMinutes)) ?? -Infinity) + BUDGET_MS - performance.now();
    const hasWork = !agent.paused && tasks.length + fresh.length > 0;

    if (hasWork && overBudgetMs > 0 && !isOverBudgetTold) {
      const body = `It has work, and waits for up to ten minutes. Write to it, or run: crewline resume ${agent.alias}`;
      await bus.send({ to: [OPERATOR], subject: `${agent.alias} has used up its turns`, body }, as);
      isOverBudgetTold = true;
    }
    if (!hasWork || overBudgetMs > 0) {
      const news = await nextNews(bus, position, as, hasWork ? overBudgetMs : undefined);
      if (news?.type === 'agent.resumed' && news.alias === agent.alias) starts = [];
      continue;
    }

    const standing = JSON.stringify([tasks.map(({ id, updated }) => [id, updated]), mail.map(({ id }) => id)]);
    idle = { standing, turns: standing === idle.standing ? idle.turns + 1 : 0 };
    if (idle.turns >= MOST_IDLE_TURNS) {
      const note = `${agent.alias} ended ${MOST_IDLE_TURNS} turns without finishing it. See its log.`;
      for (const { id, status } of tasks)
        await bus.updateTask({ id, status: status === 'open' ? 'declined' : 'failed', note }, as);
      continue;
    }

    isOverBudgetTold &&= starts.length > 0;
    starts = [...starts, performance.now()].slice(-Math.max(1, turnsPerTenMinutes));
    shown = new Set(mail.map(({ id }) => id));
    const ending = await startTurn().ended;
    if (ending.isFault) return ending;
  }
}

/** The next event that may bring work, or undefined when the time is up. */
async function nextNews(
  bus: Bus,
  after: number,
  as: CallOptions & { signal: AbortSignal },
  ms: number | undefined,
): Promise<JournalEntry | undefined> {
  const limit = new AbortController();
  const timer = ms === undefined ? undefined : setTimeout(() => limit.abort(), ms);
  try {
    for await (const entry of bus.events({ after }, { ...as, signal: AbortSignal.any([as.signal, limit.signal]) }))
      if (entry.type === 'message.sent' || entry.type === 'agent.resumed' || 'task' in entry) return entry;
    as.signal.throwIfAborted();
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/** The member's tasks that wait for nobody but the member. One that it gave, and that asks for input, waits for it too. */
async function unattendedTasks(bus: Bus, as: CallOptions): Promise<TaskSummary[]> {
  const given = await bus.tasks({ created: true, status: ['open', 'claimed'], limit: 1 }, as);
  const { tasks } = await bus.tasks({ mine: true, status: ['open', 'claimed'] }, as);
  return given.tasks.length > 0 ? [] : tasks.filter(({ ready, status }) => ready || status === 'claimed');
}
