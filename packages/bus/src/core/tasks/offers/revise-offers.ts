import { isDeepStrictEqual } from 'node:util';
import type { Change } from '@crewline/store';
import { MAX_SLEEP_MS, runJob, sleep } from '../../../engine/background.ts';
import type { Batch, Steps } from '../../../engine/batch.ts';
import { MAX_LISTED } from '../../mail/bus-notice.ts';
import type { Runtime } from '../../runtime.ts';
import { isInPool, isReady, taskNumberOfThread } from '../task-record.ts';
import { targetsOf } from '../task-target.ts';
import { reviseDirectOffer } from './direct-offer.ts';
import type { News } from './offer-mail.ts';
import { revisePoolOffer } from './pool-offer.ts';

const noNews = (): News => ({ offered: new Set(), reworded: new Set(), claimers: new Set() });

/** Brings the mail that offers tasks into line with what a batch has done, once for each target however much that was. */
export async function reviseOffers(batch: Steps, changes: readonly Change[]): Promise<void> {
  const byTarget = new Map<string, News>();
  function newsOf(target: string): News {
    const news = byTarget.get(target) ?? noNews();
    byTarget.set(target, news);
    return news;
  }

  for (const change of changes) {
    if (change.type !== 'put-task' || !change.event) continue;
    const { before, task, event } = change;
    if (event.type === 'task.commented' || (event.type === 'task.reordered' && isReady(task))) continue;
    if (before && isReady(before)) {
      const { claimers } = newsOf(before.target);
      if (task.holder !== null) claimers.add(task.holder);
    }
    if (isReady(task)) newsOf(task.target)[event.type === 'task.reworded' ? 'reworded' : 'offered'].add(task.number);
  }
  for (const target of await poolsWithNewMembers(batch, changes)) newsOf(target);
  for (const [target, news] of byTarget) await reviseOffer(batch, target, news);
}

/** The pools with ready tasks that somebody has entered or left. */
async function poolsWithNewMembers(batch: Batch, changes: readonly Change[]): Promise<string[]> {
  const pools = new Set<string>();
  for (const change of changes) {
    const type = change.type === 'put-agent' ? change.event?.type : undefined;
    if (change.type !== 'put-agent' || (type !== 'agent.joined' && type !== 'agent.updated' && type !== 'agent.left'))
      continue;
    for (const target of targetsOf(change.agent)) pools.add(target);
    if (type === 'agent.updated') for (const target of await offeredTo(batch, change.agent.alias)) pools.add(target);
  }
  const withOffers: string[] = [];
  for (const target of pools)
    if (isInPool({ target }) && (await batch.read((store) => store.findOffer(target)))) withOffers.push(target);
  return withOffers;
}

/** The targets of the offers that an agent has yet to read, which may be of a role that it no longer has. */
async function offeredTo(batch: Batch, alias: string): Promise<string[]> {
  const query = { alias, status: 'unread', order: 'newest', filter: { kind: 'todo' }, limit: MAX_LISTED } as const;
  const threads = (await batch.read((store) => store.readInbox(query))).entries.map(
    ({ message }) => message.header.thread,
  );
  const tasks = await batch.read((store) =>
    store.findTasks(threads.flatMap((thread) => taskNumberOfThread(thread) ?? [])),
  );
  return [
    ...tasks.map(({ target }) => target),
    ...threads.flatMap((thread) => /^offers\/(.*)/s.exec(thread)?.[1] ?? []),
  ];
}

async function reviseOffer(batch: Steps, target: string, news: News): Promise<void> {
  const before = await batch.read((store) => store.findOffer(target));
  const revise = isInPool({ target }) ? revisePoolOffer : reviseDirectOffer;
  const offer = await revise(batch, before ?? { target, messages: [], woken: [], dueAt: null }, news);
  if (!isDeepStrictEqual(offer, before))
    batch.stage([offer ? { type: 'put-offer', offer } : { type: 'remove-offer', target }]);
}

/** Wakes one more taker for each pool whose tasks have stayed unclaimed. Runs until the bus stops. */
export function wakeNextTakers(runtime: Runtime): Promise<void> {
  return runJob(runtime, async () => {
    const [offer] = await runtime.store.listTimedOffers(1);
    const dueInMs = (offer?.dueAt ?? Infinity) - runtime.clock.now();
    // An offer is due a minute after it is made, so none can fall due unseen during a sleep.
    if (!offer || dueInMs > 0) await sleep(runtime, Math.min(dueInMs, MAX_SLEEP_MS));
    else
      await runtime.writeSteps(async (batch) => {
        await reviseOffer(batch, offer.target, noNews());
        return { changes: [], result: undefined };
      });
    return 'again';
  });
}
