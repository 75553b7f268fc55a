import { isFinalStatus } from '@crewline/protocol';
import type { StoreReader, SurveyedMessage } from '@crewline/store';
import { taskNumberOfThread, threadOf } from '../../core/tasks/task-record.ts';
import { PAGE, sweep, yieldToOthers, type Run, type Tally } from './sweep.ts';

/** Dropping a body costs about as much as reading it. */
const PAGE_BYTES = 4 * 1024 * 1024;

/** A pair's thread and those of notices and offers never end, so one unread message must not keep all that ever was in them. */
const STANDING_THREAD = /^(p2p|notices|offers)\//;

/** What pending mail needs in order to be understood: its thread, and the messages that it answers. */
class Context {
  readonly #threads = new Set<string>();
  readonly #ids = new Set<string>();
  #position = 0;

  /** Takes in a page of the mail that it has not seen, and says whether that was all. */
  async advance(store: StoreReader): Promise<boolean> {
    const page = await store.surveyMessages(this.#position, PAGE);
    for (const { thread, refs } of page.filter(({ isPending }) => isPending)) {
      if (!STANDING_THREAD.test(thread)) this.#threads.add(thread);
      for (const id of refs) this.#ids.add(id);
    }
    this.#position = page.at(-1)?.position ?? this.#position;
    return page.length < PAGE;
  }

  holds({ id, thread }: SurveyedMessage): boolean {
    return this.#threads.has(thread) || this.#ids.has(id);
  }
}

export interface PrunedMail extends Tally {
  /** Whether a task's thread has mail that outlasts this run. A dry run cannot just look. */
  remainsIn(store: StoreReader, thread: string): Promise<boolean>;
}

export async function pruneMail(run: Run): Promise<PrunedMail> {
  const { runtime, cutoff } = run;
  // Read outside any transaction, so that each of those has only the latest mail to catch up on.
  const context = new Context();
  while (!(await context.advance(runtime.store))) await yieldToOthers(run);
  // Nothing that came later can be old.
  const end = await runtime.store.lastPosition();
  const remaining = new Set<string>();

  const tally = await sweep(run, 'messages', async (store, after) => {
    while (!(await context.advance(store)));
    const page = withinBudget(await store.surveyMessages(after, PAGE));
    const old = page.filter(({ touchedAt }) => touchedAt <= cutoff);
    const ofTasks = await threadsOfLiveTasks(store, old, cutoff);
    const drop = old.filter(
      // Its event would go with it, and the journal's last has to stay.
      (one) => !one.isPending && !context.holds(one) && !ofTasks.has(one.thread) && one.position < end,
    );
    for (const message of page)
      if (taskNumberOfThread(message.thread) !== undefined && !drop.includes(message)) remaining.add(message.thread);
    const last = page.at(-1)?.position ?? end;
    return {
      drop: drop.map(({ position }) => position),
      kept: old.length - drop.length,
      next: last < end ? last : undefined,
    };
  });
  return {
    ...tally,
    remainsIn: async (store, thread) =>
      remaining.has(thread) || (await store.readThread({ thread, after: end, limit: 1 })).length > 0,
  };
}

function withinBudget(page: SurveyedMessage[]): SurveyedMessage[] {
  let bytes = 0;
  const over = page.findIndex(({ bodyBytes }) => (bytes += bodyBytes) > PAGE_BYTES);
  return over < 0 ? page : page.slice(0, over + 1);
}

/** Of these messages' threads, those whose task is open, held or lately finished. */
async function threadsOfLiveTasks(
  store: StoreReader,
  messages: readonly SurveyedMessage[],
  cutoff: number,
): Promise<Set<string>> {
  const numbers = new Set(messages.flatMap(({ thread }) => taskNumberOfThread(thread) ?? []));
  const tasks = await store.findTasks([...numbers]);
  return new Set(tasks.filter(({ status, updatedAt }) => !isFinalStatus(status) || updatedAt > cutoff).map(threadOf));
}
