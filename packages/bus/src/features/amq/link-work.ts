import { serializeMessage } from '@crewline/format';
import { LIMITS, quote, type Crossing, type Output, type ParsedInput } from '@crewline/protocol';
import type { Change, CrossingRecord, LinkRecord } from '@crewline/store';
import { requireOperator } from '../../core/access/require-human.ts';
import { operatorRecord } from '../../core/agents/operator.ts';
import { bulletList, busNotice } from '../../core/mail/bus-notice.ts';
import { findDelivery, updateDelivery } from '../../core/mail/delivery-record.ts';
import { fileOf, messageWithId } from '../../core/mail/message-file.ts';
import type { Call, Runtime } from '../../core/runtime.ts';
import type { Batch, Steps } from '../../engine/batch.ts';
import { toTime } from '../../engine/clock.ts';
import type { View } from '../../engine/view.ts';
import {
  describeLink,
  findLink,
  handleIn,
  matchNewHandles,
  newcomersTo,
  withHandles,
  withMailbox,
} from './link-record.ts';
import { renamed } from './rename.ts';

type Report = ParsedInput<'reportLink'>;

export async function linkWork(
  { view, store, journal }: Runtime,
  { root, after, wait }: ParsedInput<'linkWork'>,
  { caller, signal }: Call,
): Promise<Output<'linkWork'>> {
  await requireOperator(view, caller, 'carry mail for a root');
  const hasCrossing = async (): Promise<boolean> => (await store.listCrossings(root, after, 1)).length > 0;
  const hasNewcomers = async (): Promise<boolean> => (await newcomersTo(view, await findLink(view, root))).length > 0;
  const over = new AbortController();
  const waitOptions = { timeoutMs: wait * 1000, signal: over.signal };
  const end = (): void => over.abort();
  signal?.addEventListener('abort', end);
  if (signal?.aborted) end();
  try {
    await Promise.race([
      journal.until('any', hasCrossing, waitOptions),
      journal.until('arrivals', hasNewcomers, waitOptions),
    ]);
  } finally {
    end();
    signal?.removeEventListener('abort', end);
  }

  const queued = await store.listCrossings(root, after, LIMITS.pageSize);
  const link = await findLink(view, root);
  const crossings: Crossing[] = [];
  for (let bytes = 0, next = queued.shift(); next && bytes < LIMITS.pageBytes; next = queued.shift()) {
    crossings.push(await describeCrossing(view, link, next));
    bytes += crossings.at(-1)?.file?.length ?? 0;
  }
  return { crossings, hasNewcomers: await hasNewcomers() };
}

async function describeCrossing(
  view: View,
  link: LinkRecord,
  { number, kind, id, alias }: CrossingRecord & { number: number },
): Promise<Crossing> {
  const message = await messageWithId(view, id);
  if (!message) throw new Error(`The crossing ${number} is of no message`);
  const header = renamed(message.header, (name) => handleIn(link, name));
  const readAt = (await findDelivery(view, alias, message))?.readAt ?? view.now;
  const crossing = {
    number,
    kind,
    id,
    thread: header.thread,
    from: header.from,
    to: handleIn(link, alias),
    at: toTime(readAt),
  };
  if (kind === 'receipt') return crossing;

  const file = await fileOf(view, message);
  const hasSameNames = [header.from, ...header.to].join() === [message.header.from, ...message.header.to].join();
  if (hasSameNames && isAsAmqWrites(file)) return { ...crossing, file };
  return { ...crossing, file: serializeMessage({ header, body: await view.read((store) => store.readBody(message)) }) };
}

/** AMQ reads no file that an editor has given a BOM, or spaces around a delimiter. */
function isAsAmqWrites(file: string): boolean {
  return /^-\S*\r?\n\{/.test(file) && /\}\s*-{3}\r?\n/.test(file);
}

export function reportLink(runtime: Runtime, report: Report, { caller }: Call): Promise<Output<'reportLink'>> {
  return runtime.writeSteps(async (batch) => {
    await requireOperator(batch, caller, 'carry mail for a root');
    const before = await findLink(batch, report.root);
    const matches = report.handles.length > 0 ? await matchNewHandles(batch, before, report.handles) : [];
    const added = await withHandles(
      batch,
      before,
      matches.filter(({ clash }) => clash === undefined),
    );
    batch.stage(added.changes);
    await markWritten(batch, before, report.written);
    for (const receipt of report.receipts) batch.stage(await planReceipt(batch, before, receipt));

    const served = (await newcomersTo(batch, added.link)).reduce((so, agent) => withMailbox(so, agent), added.link);
    const link = { ...served, problems: (report.problems ?? before.problems).slice(0, LIMITS.pageSize) };
    const changes = await tellOperator(batch, link, [
      ...link.problems.filter((problem) => !before.problems.includes(problem)),
      ...report.deadLetters,
    ]);
    if (JSON.stringify(link) !== JSON.stringify(before)) changes.push({ type: 'put-link', link, event: undefined });
    const warnings = matches.flatMap(({ handle, clash }) =>
      clash === undefined ? [] : [`The handle ${handle} ${clash}. Link the root again with --map ${handle}=ALIAS.`],
    );
    return { changes, result: { link: await describeLink(batch, link), warnings } };
  });
}

/** A message that lies in its handle's mailbox counts as one that the handle has been told of. */
async function markWritten(batch: Steps, { root }: LinkRecord, numbers: readonly number[]): Promise<void> {
  for (const number of numbers) {
    const [crossing] = await batch.read((store) => store.listCrossings(root, number - 1, 1));
    if (crossing?.number !== number) continue;
    const message = crossing.kind === 'message' ? await messageWithId(batch, crossing.id) : undefined;
    const delivery = message && (await findDelivery(batch, crossing.alias, message));
    batch.stage([{ type: 'drop-crossing', number }]);
    if (message && delivery?.notifiedAt === null)
      batch.stage([updateDelivery(message, { ...delivery, notifiedAt: batch.now }, 'delivery.notified')]);
  }
}

/** A receipt speaks for one of the root's own handles only. */
async function planReceipt(
  batch: Batch,
  { handles }: LinkRecord,
  { id, handle, stage, at }: Report['receipts'][number],
): Promise<Change[]> {
  const alias = handles.find((pair) => pair.handle === handle)?.alias;
  const message = await messageWithId(batch, id);
  const delivery = message && alias !== undefined ? await findDelivery(batch, alias, message) : undefined;
  if (!message || delivery?.readAt !== null) return [];
  const time = Math.min(Date.parse(at) || batch.now, batch.now);
  if (stage === 'drained') return [updateDelivery(message, { ...delivery, readAt: time }, 'delivery.read')];
  if (delivery.lapsedAt !== null) return [];

  const sender = await batch.agent(message.header.from);
  const body = `AMQ has put your message among the dead letters of ${delivery.alias}, who has not seen it.\n`;
  return [
    updateDelivery(message, { ...delivery, lapsedAt: time }, 'delivery.lapsed'),
    ...(sender
      ? busNotice(batch, sender, { subject: `${delivery.alias} did not get your mail`, body, about: message })
      : []),
  ];
}

async function tellOperator(batch: Batch, { root }: LinkRecord, news: readonly string[]): Promise<Change[]> {
  if (news.length === 0) return [];
  const body = `In ${quote(root)}:\n\n${bulletList(news.map((line) => line.replace(/\s+/g, ' ')))}\n`;
  return busNotice(batch, await operatorRecord(batch), { subject: 'An AMQ link needs a look', body });
}
