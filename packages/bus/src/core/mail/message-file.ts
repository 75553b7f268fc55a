import { FormatError, parseMessage, serializeMessage, type Message } from '@crewline/format';
import { BusError, LIMITS, quote } from '@crewline/protocol';
import type { Change, MessageRecord } from '@crewline/store';
import type { Batch } from '../../engine/batch.ts';
import type { View } from '../../engine/view.ts';
import { refusePrunedMessage } from '../events/refuse-pruned.ts';
import { findDelivery, updateDelivery } from './delivery-record.ts';

// What the ways in which a message comes as a file share: an import, a link, and `send --raw`.

const MAX_HEADER_BYTES = 1024 * 1024;

/** Refuses what is no message, and what the bus could not store or write out again. */
export function readMessageFile(file: string): Message {
  let message: Message;
  try {
    message = parseMessage(file);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    throw new BusError('invalid_message', error.message, { cause: error.code });
  }
  const { id, to } = message.header;
  const fault = [
    (Buffer.byteLength(id) > LIMITS.nameLength || /[\p{Cc}\p{Cs}]/u.test(id)) &&
      `Its id must be plain text of at most ${LIMITS.nameLength} bytes.`,
    to.length > LIMITS.recipients && `It has over ${LIMITS.recipients} recipients.`,
    file.length - message.body.length > MAX_HEADER_BYTES &&
      JSON.stringify(message.header).length > MAX_HEADER_BYTES &&
      `Its header is over ${MAX_HEADER_BYTES} bytes.`,
  ].find(Boolean);
  if (fault) throw new BusError('invalid_message', fault);
  return message;
}

/** The bytes that it came as, or else those that AMQ would write. */
export async function fileOf(view: View, message: MessageRecord): Promise<string> {
  const original = await view.read((store) => store.findOriginal(message.position));
  return (
    original?.file ??
    serializeMessage({ header: message.header, body: await view.read((store) => store.readBody(message)) })
  );
}

export async function messageWithId(view: View, id: string): Promise<MessageRecord | undefined> {
  return (await view.read((store) => store.matchMessages(id, 1))).find(({ header }) => header.id === id);
}

/** The stored message that a file is another copy of. Refuses a file that only has its id, or is of pruned mail. */
export async function findTwin(view: View, file: string, message: Message): Promise<MessageRecord | undefined> {
  const { id } = message.header;
  const known = await messageWithId(view, id);
  if (!known) return refusePrunedMessage(view, id).then(() => undefined);
  const stored = await fileOf(view, known);
  if (stored === file || written(parseMessage(stored)) === (written(message) ?? file)) return known;
  throw new BusError('id_taken', `The bus has a message with the id ${quote(id)} and other content.`, { id });
}

/** Null if the stored message gives this very file back, and so the file need not be kept. */
export function unlessReproducible(file: string, { header, body }: Message): string | null {
  return written({ header: JSON.parse(JSON.stringify(header)) as Message['header'], body }) === file ? null : file;
}

/** Undefined for one that only fits the limit in a tighter layout than ours. */
function written(message: Message): string | undefined {
  try {
    return serializeMessage(message);
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}

/** A file whose last ref is mail to its sender is the reply to that. */
export async function planAnswer(batch: Batch, { id, from, to, refs }: Message['header']): Promise<Change[]> {
  const asked = await messageWithId(batch, refs?.at(-1) ?? id);
  const delivery = asked && to.includes(asked.header.from) ? await findDelivery(batch, from, asked) : undefined;
  if (!asked || delivery?.answeredAt !== null) return [];
  return [updateDelivery(asked, { ...delivery, answeredAt: batch.now, answerId: id }, 'delivery.answered')];
}
