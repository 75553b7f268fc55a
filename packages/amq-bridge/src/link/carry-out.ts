import type { AmqLink, Crossing } from '@crewline/protocol/wire';
import type { MailRoot } from '../root/layout.ts';
import { receiptTime, writeReceipt } from '../root/receipts.ts';

/** Writes a message or a receipt into the root. Doing so again after a kill changes nothing. */
export function carryOut(
  root: MailRoot,
  { mailboxes }: AmqLink,
  { kind, id, thread, from, to, at, file = '' }: Crossing,
): void {
  if (kind === 'receipt') {
    writeReceipt(root, { id, thread, from, consumer: to, stage: 'drained', at });
    return;
  }
  const { files } = root;
  const name = `${id}.md`;
  // In the order in which AMQ moves a file on, so that it cannot slip between two looks.
  const isDelivered =
    ['inbox/new', 'inbox/cur'].some((folder) => files.stat(root.in(to, folder, name))) ||
    (['drained', 'dlq'] as const).some((stage) => receiptTime(root, id, to, stage) !== undefined);
  // AMQ drains no mailbox that lacks a folder, as one from git does.
  root.makeMailbox(to);
  if (!isDelivered) files.write(root.in(to, 'inbox/new', name), file, { drafts: root.in(to, 'inbox/tmp') });

  const sent = root.in(from, 'outbox/sent', name);
  if (mailboxes.some(({ handle }) => handle === from) && !files.stat(sent)) files.write(sent, file);
}
