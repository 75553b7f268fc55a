import { randomFor } from '../support/random.ts';
import { PATTERNS, type Entry } from './history.ts';
import { nextStepFor, submit, type Submissions } from './submissions.ts';

interface Team extends Submissions {
  aliases: string[];
  /** The ids of the tasks made so far. Claims go for the latest few, so that they collide. */
  tasks: string[];
  /** Those of them that have a review and land. */
  reviewed: Set<string>;
  step: () => number;
}

/** An agent that works at random. Each call of the result makes its next move, and gives that for its history. */
export function agentAtWork(bus, client: string, team: Team): () => Promise<Entry> {
  const random = randomFor(client);
  const others = team.aliases.filter((alias) => alias !== client);
  let written = 0;
  let shown: string[] = [];
  let task: string | undefined;
  let pattern: string | undefined;

  async function record(call: Entry['call'], subject: string | undefined, make: () => Promise<string[] | void>) {
    const began = team.step();
    const outcome = await make().then(
      (ids) => ({ ids: ids ?? undefined }),
      (error) => ({ error: error.code ?? String(error) }),
    );
    return { client, call, subject, ...outcome, began, ended: team.step() };
  }

  function send() {
    const body = `letter ${written++} from ${client}`;
    return record('send', body, async () => [(await bus.send({ to: [random.pick(others)], body })).message.id]);
  }

  /** Some of what is shown is never marked, as when a reader dies. */
  function read() {
    const ids = shown.splice(0);
    if (ids.length > 0 && random.next() < 0.8)
      return record('mark', undefined, () => bus.markRead({ ids }).then(() => ids));
    return record('fetch', undefined, async () => {
      const { messages } = await bus.messages({ limit: 10 });
      shown = messages.map(({ id }) => id);
      return [...shown];
    });
  }

  function work() {
    const id = task;
    task = undefined;
    if (id && team.reviewed.has(id) && random.next() < 0.5)
      return record('complete', id, () => submit(bus, team, id, client));
    if (id && (team.reviewed.has(id) || random.next() < 0.7))
      return record('give back', id, async () => void (await bus.releaseTask({ id })));
    if (id) return record('complete', id, async () => void (await bus.updateTask({ id, status: 'completed' })));
    if (team.tasks.length === 0 || random.next() < 0.15) return create();
    const wanted = random.pick(team.tasks.slice(-4));
    return record('claim', wanted, async () => void (task = (await bus.claimTask({ id: wanted })).task.id));
  }

  function create() {
    const isReviewed = random.next() < 0.5;
    const title = `${isReviewed ? 'change' : 'job'} ${written++} from ${client}`;
    return record('create', title, async () => {
      const { id } = (
        await bus.createTask({ target: '@all', title, ...(isReviewed && { review: '@all', land: true }) })
      ).task;
      if (isReviewed) team.reviewed.add(id);
      team.tasks.push(id);
      return [id];
    });
  }

  function reserve() {
    const held = pattern;
    pattern = undefined;
    if (held) return record('release', held, async () => void (await bus.release({ patterns: [held] })));
    // A reservation that is made with a task in hand ends and moves with that task, which the checker does not model.
    if (task || team.submitted.some(({ author }) => author === client)) return work();
    const wanted = random.pick(Object.keys(PATTERNS));
    return record('reserve', wanted, async () => {
      await bus.reserve({ patterns: [wanted] });
      pattern = wanted;
    });
  }

  return () => {
    const step = random.next() < 0.3 ? nextStepFor(bus, team, client) : undefined;
    return step ? record(step.call, step.id, step.make) : random.pick([send, send, read, read, work, reserve])();
  };
}
