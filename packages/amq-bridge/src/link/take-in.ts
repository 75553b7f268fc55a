import { randomUUID } from 'node:crypto';
import { FormatError, MAX_MESSAGE_SIZE, parseMessage } from '@crewline/format';
import { quote, type Bus } from '@crewline/protocol/wire';
import type { MailRoot } from '../root/layout.ts';
import { deadLetter } from './dead-letter.ts';

/** A file that is this young and does not parse may still be being written, by something less careful than AMQ. */
const SETTLING_MS = 300;
/** One that is too large for a message is still carried to the dead letters, up to this. */
const MAX_DEAD_LETTER_BYTES = 4 * MAX_MESSAGE_SIZE;

export type Taken = { kind: 'claimed' | 'unsettled' } | { kind: 'dead'; news: string };

/** Stores a file from a bus agent's mailbox, and only then claims it. The bus knows a repeat by its id. */
export async function takeIn(bus: Bus, root: MailRoot, handle: string, name: string): Promise<Taken> {
  const { files } = root;
  const place = root.in(handle, 'inbox/new', name);
  const bytes = files.read(place, MAX_DEAD_LETTER_BYTES);
  const stats = files.stat(place);
  if (!bytes || !stats) return { kind: 'claimed' };

  let reason = faultOf(bytes);
  if (reason !== undefined && Math.abs(Date.now() - stats.mtimeMs) < SETTLING_MS) return { kind: 'unsettled' };
  reason ??= (await bus.crossIn({ root: files.root, mailbox: handle, file: bytes.toString() })).reason;
  if (reason !== undefined) {
    deadLetter(root, { handle, name, bytes, stats, reason });
    return { kind: 'dead', news: `${quote(place.join('/'))} is now a dead letter. ${reason}` };
  }

  const claimed = root.in(handle, 'inbox/cur', name);
  if (!files.stat(claimed)) files.move(place, claimed);
  else if (files.read(claimed, MAX_MESSAGE_SIZE)?.equals(bytes)) files.remove(place);
  else files.move(place, root.in(handle, 'inbox/cur', `${randomUUID()}.md`));
  return { kind: 'claimed' };
}

function faultOf(bytes: Buffer): string | undefined {
  try {
    parseMessage(bytes);
    return undefined;
  } catch (error) {
    if (error instanceof FormatError) return error.message;
    throw error;
  }
}
