import fs from 'node:fs';
import { MAX_MESSAGE_SIZE } from '@crewline/format';
import {
  BUS_SENDER,
  BusError,
  LIMITS,
  OPERATOR,
  quote,
  type AmqCopy,
  type Bus,
  type Output,
} from '@crewline/protocol/wire';
import type { Progress } from '../progress.ts';
import { RootFiles, type Place } from '../root/files.ts';
import { MailRoot } from '../root/layout.ts';
import { writeReceipt } from '../root/receipts.ts';
import { skipping, type Skipped } from '../skipped.ts';

type Letter = Output<'exportMail'>['messages'][number];

export interface ExportReport {
  root: string;
  exported: number;
  /** Messages that the root had already, just so. */
  unchanged: number;
  skipped: Skipped[];
}

/** Writes every message into a root, new or not. It overwrites nothing, so it can be run again as mail comes. */
export async function exportRoot(
  bus: Bus,
  given: string,
  onProgress: (progress: Progress) => Promise<void>,
): Promise<ExportReport> {
  let page = await bus.exportMail({ limit: LIMITS.largestPage });
  const files = new RootFiles(prepare(given), { isDurable: false });
  if ((await bus.links({})).links.some(({ root }) => root === files.root))
    throw new BusError(
      'invalid_root',
      `${quote(given)} is linked, and its mailboxes are in use. Export to another folder.`,
    );
  const report: ExportReport = { root: files.root, exported: 0, unchanged: 0, skipped: [] };
  const joined = await whenJoined(bus);
  const mailboxes = new Map<string | null, Set<string>>();

  function rootWith(session: string | null, handle: string): MailRoot {
    const root = new MailRoot(files, session);
    const made = mailboxes.get(session) ?? new Set();
    // A mailbox that was there before may be a namesake's, and is not marked as the bus agent's.
    if (!made.has(handle)) root.makeMailbox(handle, files.stat(root.at('agents', handle)) ? null : joined.get(handle));
    mailboxes.set(session, made.add(handle));
    return root;
  }

  new MailRoot(files).list([]);
  for (const handle of joined.keys()) skipping(report.skipped, ['agents', handle], () => rootWith(null, handle));
  for (;;) {
    for (const letter of page.messages) {
      const written = letter.copies
        .filter(({ handle }) => handle !== BUS_SENDER)
        .map((copy) => {
          const place = new MailRoot(files, copy.session).at('agents', copy.handle, copy.box, `${letter.id}.md`);
          return skipping(report.skipped, place, () => writeCopy(rootWith(copy.session, copy.handle), letter, copy));
        });
      if (!written.includes(undefined)) report[written.includes(true) ? 'exported' : 'unchanged']++;
    }
    await onProgress({ done: report.exported + report.unchanged });
    if (page.nextCursor === null) break;
    page = await bus.exportMail({ limit: LIMITS.largestPage, cursor: page.nextCursor });
  }
  for (const [session, handles] of mailboxes) rootWith(session, OPERATOR).list([...handles]);
  return report;
}

/** Mail must not be strewn among somebody's other files. */
function prepare(given: string): string {
  try {
    fs.mkdirSync(given, { recursive: true, mode: 0o700 });
    if (fs.readdirSync(given).every((name) => name.startsWith('.'))) return fs.realpathSync(given);
  } catch (error) {
    throw new BusError(
      'file_unwritable',
      `${quote(given)} cannot be a root (${(error as Error).message}). Name another folder.`,
    );
  }
  if (fs.existsSync(`${given}/meta/config.json`)) return fs.realpathSync(given);
  try {
    return MailRoot.open(given).files.root;
  } catch (cause) {
    throw new BusError(
      'invalid_root',
      `${quote(given)} is neither empty nor an AMQ root. Name a new folder.`,
      {},
      { cause },
    );
  }
}

async function whenJoined(bus: Bus): Promise<Map<string, string | null>> {
  const joined = new Map<string, string | null>();
  let cursor: string | undefined;
  do {
    const page = await bus.agents({ all: true, cursor, limit: LIMITS.largestPage });
    for (const { alias, joined: time } of page.agents) joined.set(alias, alias === OPERATOR ? null : time);
    cursor = page.nextCursor ?? undefined;
  } while (cursor !== undefined);
  return joined;
}

/** Gives whether that changed the root. */
function writeCopy(root: MailRoot, { id, thread, from, file }: Letter, { handle, box, readAt }: AmqCopy): boolean {
  const { files } = root;
  const placeIn = (folder: string): Place => root.in(handle, folder, `${id}.md`);
  const [sent, unread, read] = [placeIn('outbox/sent'), placeIn('inbox/new'), placeIn('inbox/cur')];
  const wanted = box === 'sent' ? sent : readAt === null ? unread : read;
  const existing = (box === 'sent' ? [sent] : [read, unread]).find((place) => files.stat(place));
  if (existing && files.read(existing, MAX_MESSAGE_SIZE)?.toString() !== file)
    throw new BusError('invalid_root', 'The root has a file of that name with other content, which was left as it is.');

  // What AMQ has drained stays read: a name in both folders would stop its every drain.
  const isMove = existing === unread && wanted === read;
  if (isMove) files.move(unread, read);
  if (!existing) files.write(wanted, file, { drafts: root.in(handle, 'inbox/tmp') });
  if (readAt !== null) writeReceipt(root, { id, thread, from, consumer: handle, stage: 'drained', at: readAt });
  return isMove || !existing;
}
