import { failureInOutput } from '@crewline/harness';
import { ownWordsIn, type Ending, type Run } from '@crewline/harness/launch';
import { isEvent, SUBMITTED_STATUSES, type Bus, type CallOptions, type TaskSummary } from '@crewline/protocol/wire';
import { endsOf, sizeOf, tailOf } from './logs.ts';

/** A task that this many turns in a row leave as it is would otherwise keep its creator waiting for ever. */
const MAX_IDLE_TURNS = 3;

/** How often in a row a worker's harness is started again after a crash. */
const MAX_RESTARTS = 2;

/** A harness says at the very end why its turn failed. Earlier lines may be the output of a command. */
const FAILURE_LINES = 4;

interface Member {
  bus: Bus;
  token: string;
  log: string;
  startTurn: () => Run;
  /** For an agent of `spawn` or `run`. A crew's member has none of this. */
  worker?: {
    /** It has been given something to do, so its first turn waits for no mail. */
    hasPrompt: boolean;
    /** Called after a turn that its model failed. An ending ends the loop. */
    afterFailure: () => Promise<Ending | undefined>;
  };
}

/** A headless harness exits after one turn. So its agent is this loop, which starts one whenever there is work. */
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

async function loop({ bus, token, log, startTurn, worker }: Member, signal: AbortSignal): Promise<Ending> {
  const as = { caller: { token }, signal };
  let shown = new Set<string>();
  let last = { standing: '', turns: 0 };
  let isDue = worker?.hasPrompt ?? false;
  let crashes = 0;
  for (;;) {
    const { position } = await bus.journal({}, as);
    const { agent } = await bus.whoami({}, as);
    const mail = (await bus.inbox({ order: 'newest' }, as)).messages.filter(({ priority }) => priority !== 'low');
    const tasks = await unattendedTasks(bus, agent.alias, as, worker === undefined);
    if (agent.paused || (!isDue && tasks.length === 0 && mail.every(({ id }) => shown.has(id)))) {
      await nextNews(bus, position, as, undefined);
      continue;
    }

    const standing = JSON.stringify([tasks.map(({ id, updated }) => [id, updated]), mail.map(({ id }) => id)]);
    const idleTurns = standing === last.standing ? last.turns : 0;
    if (idleTurns >= MAX_IDLE_TURNS) {
      const note = `${agent.alias} ended ${MAX_IDLE_TURNS} turns without finishing it. See its log.`;
      for (const { id, status } of tasks)
        await bus.updateTask({ id, status: status === 'open' ? 'declined' : 'failed', note }, as);
      continue;
    }

    const { granted, retryAfter } = await bus.takeTurn({}, as);
    if (!granted) {
      await nextNews(bus, position, as, retryAfter === undefined ? undefined : retryAfter * 1000);
      continue;
    }
    const logged = sizeOf(log);
    const ending = await startTurn().ended;
    // A worker's harness prints records, of which one may be long, or may quote a command's "status 401".
    const lastLines = (): string =>
      worker ? ownWordsIn(endsOf(log, logged)).slice(-FAILURE_LINES).join('\n') : tailOf(log, FAILURE_LINES, logged);
    const failure = ending.isFault ? failureInOutput(lastLines(), Date.now()) : undefined;
    signal.throwIfAborted();
    crashes = ending.isFault && !failure ? crashes + 1 : 0;
    if (crashes > (worker ? MAX_RESTARTS : 0)) return ending;
    await bus.observe({ turnEnded: { failure } }, as);
    const handedOver = failure && (await worker?.afterFailure());
    if (handedOver) return handedOver;
    // The model never saw the work, or not all of it, so the turn does not count. The bus says when the next may be taken.
    if (ending.isFault) continue;
    isDue = false;
    last = { standing, turns: idleTurns + 1 };
    shown = new Set(mail.map(({ id }) => id));
  }
}

/** Waits for the next event that may bring work, or until the time is up. */
async function nextNews(
  bus: Bus,
  after: number,
  as: CallOptions & { signal: AbortSignal },
  ms: number | undefined,
): Promise<void> {
  const limit = new AbortController();
  const timer = ms === undefined ? undefined : setTimeout(() => limit.abort(), ms);
  try {
    for await (const entry of bus.events({ after }, { ...as, signal: AbortSignal.any([as.signal, limit.signal]) }))
      if (entry.type === 'message.sent' || entry.type === 'agent.resumed' || isEvent(entry, 'task')) return;
    as.signal.throwIfAborted();
  } finally {
    clearTimeout(timer);
  }
}

/** The member's tasks that wait for nobody but the member. One that it gave, and that asks for input, waits for it too. */
async function unattendedTasks(bus: Bus, alias: string, as: CallOptions, awaitsGiven: boolean): Promise<TaskSummary[]> {
  const status = ['open', 'claimed'] satisfies TaskSummary['status'][];
  const given = awaitsGiven
    ? (await bus.tasks({ created: true, status: [...status, ...SUBMITTED_STATUSES] }, as)).tasks
    : [];
  // A pool's task is offered by mail, and is nobody's duty.
  const own = (await bus.tasks({ mine: true, status }, as)).tasks.filter(
    ({ holder, target }) => (holder ?? target) === alias,
  );
  // Waiting for a task whose next step is its own, or that comes after one of its own, would never end.
  const isWaiting = given.some((task) => nextActorOf(task) !== alias && !own.some(({ id }) => task.after.includes(id)));
  return own.filter((task) =>
    isWaiting ? task.ready && task.creator === alias : task.ready || task.status === 'claimed',
  );
}

function nextActorOf({ status, target, review }: TaskSummary): string | undefined {
  if (status === 'in_review') return review;
  return status === 'landing' ? undefined : target;
}
