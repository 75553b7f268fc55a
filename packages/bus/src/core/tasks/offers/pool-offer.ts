import type { AgentRecord, OfferMessage, OfferRecord, TaskRecord } from '@crewline/store';
import type { Batch, Steps } from '../../../engine/batch.ts';
import { quietAmong } from '../../access/wakers.ts';
import { MAX_LISTED } from '../../mail/bus-notice.ts';
import { activityOf } from '../../status/activity.ts';
import { isReady } from '../task-record.ts';
import { takersOf } from '../task-target.ts';
import {
  isOfferedTo,
  offerSummary,
  offerTask,
  outranks,
  termsOf,
  unreadOf,
  wasPassedOver,
  withdrawOffer,
  type News,
} from './offer-mail.ts';

const UNCLAIMED_MS = 60_000;

/**
 * Each taker in a pool has one notice: of the task if one is ready, and a summary if more are. It is quiet for all but as
 * many takers as there are tasks, and for each minute that those stay unclaimed it wakes one more.
 */
export async function revisePoolOffer(batch: Steps, offer: OfferRecord, news: News): Promise<OfferRecord | undefined> {
  const members = await takersOf(batch, offer.target);
  const ready = await batch.read((store) => store.listReadyTasks(offer.target, members.length + MAX_LISTED));
  const [next] = ready;
  const { standing, toRenew } = await withdrawUntrue(batch, offer, news, next);
  if (!next) return undefined;

  const takers = members.filter(({ alias }) => ready.some((task) => isOfferedTo(task, alias)));
  const told = new Set(standing.flatMap(({ to }) => to));
  const wereWoken = takers
    .map(({ alias }) => alias)
    .filter((alias) => offer.woken.includes(alias) && !news.claimers.has(alias));
  const woken = new Set(wereWoken.filter((alias) => told.has(alias)));
  const willing = await willingAmong(batch, takers, ready);

  // Low-priority mail gives nobody a turn, so such tasks do not add to the number that are woken for others.
  const tasks = ready.filter(({ priority }) => priority !== 'low' || next.priority === 'low').length;
  const reasons = news.offered.size + wereWoken.length - woken.size;
  const isOverdue = offer.dueAt !== null && offer.dueAt <= batch.now;
  const wanted = Math.max(Math.min(reasons, tasks - woken.size), isOverdue ? 1 : 0);
  const waking = (
    await bestFirst(
      batch,
      willing.filter(({ alias }) => !woken.has(alias)),
    )
  ).slice(0, wanted);
  // A taker who has read its notice, or let it pass, knows nothing of the tasks that came since.
  if (news.offered.size > waking.length && woken.size + waking.length >= willing.length) {
    const aboutToLook = await takersAboutToLook(batch, standing, willing);
    const haveRead = willing.filter(({ alias }) => woken.has(alias) && !aboutToLook.has(alias));
    waking.push(...(await bestFirst(batch, haveRead)).slice(0, news.offered.size - waking.length));
  }

  const wakingNow = new Set(waking.map(({ alias }) => alias));
  const present = new Set(members.map(({ alias }) => alias));
  const gone = [...told].filter((alias) => !present.has(alias));
  const messages = await withdrawFrom(batch, standing, new Set([...wakingNow, ...toRenew, ...gone]));
  for (const alias of wakingNow) woken.add(alias);
  // Even quiet mail ends a wait, so a taker who waits hears nothing until it is woken.
  const to = takers.filter(
    ({ alias, listener }) => wakingNow.has(alias) || toRenew.has(alias) || (!told.has(alias) && listener !== 'wait'),
  );
  const quietFor = to.map(({ alias }) => alias).filter((alias) => !woken.has(alias));
  const recipients = { to, quietFor: quietFor.length > 0 ? quietFor : undefined };
  messages.push(
    ...(ready.length === 1 ? await offerTask(batch, next, recipients) : offerSummary(batch, next, recipients)),
  );

  const soonest = isOverdue || offer.dueAt === null ? batch.now + UNCLAIMED_MS : offer.dueAt;
  const dueAt = Math.max(soonest, Math.min(...ready.map((task) => termsOf(task).at)) + UNCLAIMED_MS);
  return {
    ...offer,
    messages,
    woken: [...woken],
    dueAt: willing.some(({ alias }) => !woken.has(alias)) ? dueAt : null,
  };
}

async function takersAboutToLook(
  batch: Batch,
  standing: readonly OfferMessage[],
  takers: readonly AgentRecord[],
): Promise<Set<string>> {
  const aliases = new Set<string>();
  for (const message of standing) {
    const unread = new Set(await unreadOf(batch, message));
    for (const taker of takers)
      if (unread.has(taker.alias) && !(await wasPassedOver(batch, message, taker))) aliases.add(taker.alias);
  }
  return aliases;
}

/** Gives the mail that is still true, and those who have yet to read the old text of a task that was reworded. */
async function withdrawUntrue(
  batch: Steps,
  { target, messages }: OfferRecord,
  news: News,
  next: TaskRecord | undefined,
): Promise<{ standing: OfferMessage[]; toRenew: Set<string> }> {
  const named = await batch.read((store) => store.findTasks([...new Set(messages.flatMap(({ task }) => task ?? []))]));
  const isStillOffered = (number: number): boolean =>
    !news.offered.has(number) &&
    named.some((task) => task.number === number && isReady(task) && task.target === target);

  const standing: OfferMessage[] = [];
  const toRenew = new Set<string>();
  for (const message of messages) {
    const { task, priority } = message;
    if (!next || outranks(next.priority, priority) || (task !== null && !isStillOffered(task))) {
      await withdrawOffer(batch, message);
      continue;
    }
    standing.push(message);
    if (task !== null && news.reworded.has(task))
      for (const alias of await unreadOf(batch, message)) toRenew.add(alias);
  }
  return { standing, toRenew };
}

/** Gives what stands afterwards. */
async function withdrawFrom(
  batch: Steps,
  messages: readonly OfferMessage[],
  aliases: ReadonlySet<string>,
): Promise<OfferMessage[]> {
  for (const message of messages)
    await withdrawOffer(
      batch,
      message,
      message.to.filter((alias) => aliases.has(alias)),
    );
  return messages
    .map((message) => ({ ...message, to: message.to.filter((alias) => !aliases.has(alias)) }))
    .filter(({ to }) => to.length > 0);
}

/** Those whose owners let the sender of any of these tasks wake them. */
async function willingAmong(
  batch: Batch,
  takers: readonly AgentRecord[],
  ready: readonly TaskRecord[],
): Promise<AgentRecord[]> {
  let unwilling = takers;
  for (const from of new Set(ready.map((task) => termsOf(task).from))) {
    const quiet = new Set(await quietAmong(batch, from, unwilling));
    unwilling = unwilling.filter(({ alias }) => quiet.has(alias));
  }
  return takers.filter((taker) => !unwilling.includes(taker));
}

/** The takers in the order of how soon each is likely to claim. */
async function bestFirst(batch: Batch, takers: readonly AgentRecord[]): Promise<AgentRecord[]> {
  if (takers.length < 2) return [...takers];
  const holders = new Set(await batch.read((store) => store.listHolders()));
  function delayOf(agent: AgentRecord): number {
    const activity = activityOf(agent);
    const isHeard = agent.listener === 'wait' || (activity === 'idle' && agent.hasWaker);
    const hearing = agent.isPaused || agent.presence !== 'online' ? 3 : isHeard ? 0 : activity === 'working' ? 1 : 2;
    return 2 * hearing + Number(holders.has(agent.alias));
  }
  return takers.toSorted((a, b) => delayOf(a) - delayOf(b));
}
