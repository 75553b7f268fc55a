import type { OfferMessage, OfferRecord } from '@crewline/store';
import type { Steps } from '../../../engine/batch.ts';
import { MAX_ALIKE } from '../task-notices.ts';
import { isReady } from '../task-record.ts';
import {
  isOfferedTo,
  offerSummary,
  offerTask,
  outranks,
  unreadOf,
  wasPassedOver,
  withdrawOffer,
  type News,
} from './offer-mail.ts';

/** One agent is sent each of its tasks until a few are unread, and from then on a single summary. */
export async function reviseDirectOffer(
  batch: Steps,
  offer: OfferRecord,
  news: News,
): Promise<OfferRecord | undefined> {
  const { target } = offer;
  const to = await batch.agents([target]);
  const concerned = new Set([...offer.messages.flatMap(({ task }) => task ?? []), ...news.offered]);
  const ready = (await batch.read((store) => store.findTasks([...concerned]))).filter(
    (task) => isReady(task) && task.target === target,
  );
  const [next] = await batch.read((store) => store.listReadyTasks(target, 1));

  const messages: OfferMessage[] = [];
  for (const message of offer.messages) {
    if ((await unreadOf(batch, message)).length === 0) continue;
    const task = ready.find(({ number }) => number === message.task);
    const isTrue = message.task === null ? next !== undefined : task && !news.offered.has(task.number);
    if (isTrue && !(task && news.reworded.has(task.number))) {
      messages.push(message);
      continue;
    }
    await withdrawOffer(batch, message);
    if (isTrue && task && isOfferedTo(task, target)) messages.push(...(await offerTask(batch, task, { to })));
  }

  for (const task of ready.filter((one) => news.offered.has(one.number) && isOfferedTo(one, target))) {
    const summary = messages.find((message) => message.task === null);
    if (!summary && messages.length < MAX_ALIKE) {
      messages.push(...(await offerTask(batch, task, { to })));
    } else if (!summary) {
      messages.push(...offerSummary(batch, task, { to }));
    } else if (outranks(task.priority, summary.priority) || (to[0] && (await wasPassedOver(batch, summary, to[0])))) {
      await withdrawOffer(batch, summary);
      messages.splice(messages.indexOf(summary), 1, ...offerSummary(batch, task, { to }));
    }
  }
  return messages.length > 0 ? { ...offer, messages } : undefined;
}
