import { parseHeader } from '@crewline/format';
import type { AmqCopy, Output, ParsedInput } from '@crewline/protocol';
import type { MessageRecord } from '@crewline/store';
import { requireOperator } from '../../core/access/require-human.ts';
import { countFitting, loadThread, readWhole } from '../../core/mail/large-reads.ts';
import { fileOf } from '../../core/mail/message-file.ts';
import type { Call, Runtime } from '../../core/runtime.ts';
import { toTime } from '../../engine/clock.ts';
import { numberCursor, readNumberCursor, toPage } from '../../engine/paging.ts';
import type { View } from '../../engine/view.ts';

export async function exportMail(
  { view, store }: Runtime,
  { cursor, limit }: ParsedInput<'exportMail'>,
  call: Call,
): Promise<Output<'exportMail'>> {
  await requireOperator(view, call.caller, 'export mail');
  const { loaded, size } = await loadThread(store, { after: readNumberCursor(cursor), limit });
  const { items, ...page } = toPage(loaded, Math.min(size, countFitting(loaded)), ({ position }) =>
    numberCursor(position),
  );
  return { messages: await readWhole(call, items, (message) => exported(view, message)), ...page };
}

async function exported(view: View, message: MessageRecord): Promise<Output<'exportMail'>['messages'][number]> {
  const { position, header } = message;
  const file = await fileOf(view, message);
  const original = await view.read((store) => store.findOriginal(position));
  const deliveries = await view.read((store) => store.listDeliveries(position));
  const readAts = new Map(deliveries.map(({ alias, readAt }) => [alias, toTime(readAt)]));
  const places = original?.copies ?? [
    { session: null, handle: header.from, alias: header.from, box: 'sent' } as const,
    ...header.to.map((alias) => ({ session: null, handle: alias, alias, box: 'inbox' }) as const),
  ];
  const copies = places.map(({ alias, ...place }): AmqCopy => ({
    ...place,
    readAt: place.box === 'inbox' ? (readAts.get(alias) ?? null) : null,
  }));
  const { id, thread, from } = original?.file ? parseHeader(file) : header;
  return { id, thread, from, file, copies };
}
