import { formatTimestamp } from '@crewline/format';
import type { Place } from './files.ts';
import { toJson, type MailRoot } from './layout.ts';

export type Stage = 'drained' | 'dlq';

interface Receipt {
  id: string;
  thread?: string;
  from: string;
  consumer: string;
  stage: Stage;
  at: string;
  detail?: string;
}

function placeOf(root: MailRoot, id: string, consumer: string, stage: Stage): Place | undefined {
  const name = `${id}__${consumer}__${stage}.json`;
  return Buffer.byteLength(name) > 255 || name.includes('\0') ? undefined : root.in(consumer, 'receipts', name);
}

/** When it was emitted, if there is one. */
export function receiptTime(root: MailRoot, id: string, consumer: string, stage: Stage): string | undefined {
  const place = placeOf(root, id, consumer, stage);
  const time = Date.parse(String(place && root.readJson(place)?.emitted_at));
  return Number.isNaN(time) ? undefined : new Date(time).toISOString();
}

/** The first one stays. */
export function writeReceipt(root: MailRoot, { id, thread, from, consumer, stage, at, detail }: Receipt): void {
  const place = placeOf(root, id, consumer, stage);
  const receipt = {
    schema: 1,
    msg_id: id,
    thread,
    sender: from,
    consumer,
    stage,
    emitted_at: formatTimestamp(new Date(at)),
    detail,
  };
  if (place && !root.files.stat(place)) root.files.write(place, toJson(receipt));
}
