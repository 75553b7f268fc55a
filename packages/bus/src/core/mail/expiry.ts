import type { Change, MessageRecord } from '@crewline/store';
import { MAX_SLEEP_MS, runJob } from '../../engine/background.ts';
import type { Batch, Plan } from '../../engine/batch.ts';
import { agentOrOperator } from '../agents/operator.ts';
import type { Runtime } from '../runtime.ts';
import { busNotice } from './bus-notice.ts';
import { deliveryStateOf, hasReached, updateDelivery } from './delivery-record.ts';
import { shortIdOf } from './message-record.ts';

const LAPSES_PER_BATCH = 100;

/** Runs until the bus stops. What fell due while no daemon ran lapses at the start. */
export function lapseExpiredMail(runtime: Runtime): Promise<void> {
  const { store, clock, journal } = runtime;
  const nextDue = async (): Promise<number | undefined> => (await store.listExpiring(1))[0]?.expiresAt ?? undefined;

  return runJob(runtime, async () => {
    const due = await nextDue();
    if (due !== undefined && due <= clock.now()) {
      await runtime.write(planLapses);
    } else {
      const timeoutMs = due === undefined ? undefined : Math.min(due - clock.now(), MAX_SLEEP_MS);
      await journal.until('expiry', async () => (await nextDue()) !== due, { timeoutMs });
    }
    return 'again';
  });
}

async function planLapses(batch: Batch): Promise<Plan<undefined>> {
  const changes: Change[] = [];
  for (const message of await batch.read((store) => store.listExpiring(LAPSES_PER_BATCH))) {
    if ((message.expiresAt ?? 0) <= batch.now) changes.push(...(await lapse(batch, message)));
  }
  return { changes, result: undefined };
}

/** The message stays in every inbox. Lapsing only tells its sender the truth. */
async function lapse(batch: Batch, message: MessageRecord): Promise<Change[]> {
  const { header, position } = message;
  const deliveries = await batch.read((store) => store.listDeliveries(position));
  const late = deliveries.filter(
    (delivery) => !hasReached(deliveryStateOf(delivery), header.ackRequired ? 'acknowledged' : 'read'),
  );
  const cleared: Change = { type: 'clear-expiry', message: position };
  if (late.length === 0) return [cleared];

  const lines = late.map(({ alias, readAt }) => `- ${alias} has not ${readAt === null ? 'read' : 'acknowledged'} it`);
  const notice = busNotice(batch, await agentOrOperator(batch, header.from), {
    subject: `Message ${shortIdOf(message)} lapsed`,
    body: `The message ${header.id} from ${header.from} has expired:\n\n${lines.join('\n')}\n\nIt can still be read and answered.\n`,
    about: message,
    context: { about: 'lapse' },
  });
  return [
    cleared,
    ...late.map((delivery) => updateDelivery(message, { ...delivery, lapsedAt: batch.now }, 'delivery.lapsed')),
    ...notice,
  ];
}
