import { isDeepStrictEqual } from 'node:util';
import type { Change } from '@crewline/store';
import { MAX_SLEEP_MS, runJob, sleep } from '../../../engine/background.ts';
import type { Steps } from '../../../engine/batch.ts';
import type { Runtime } from '../../runtime.ts';
import { isInPool, isReady } from '../task-record.ts';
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
    if (change.type !== 'put-task' || !change.event || (change.event.type === 'task.reordered' && isReady(change.task)))
      continue;
    const { before, task, event } = change;
    if (before && isReady(before)) {
      const { claimers } = newsOf(before.target);
      if (task.holder !== null) claimers.add(task.holder);
    }
    if (isReady(task)) newsOf(task.target)[event.type === 'task.reworded' ? 'reworded' : 'offered'].add(task.number);
  }
  for (const [target, news] of byTarget) await reviseOffer(batch, target, news);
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
