import { MAX_MESSAGE_SIZE } from '@crewline/format';
import type { AmqCopy, Bus, Input } from '@crewline/protocol/wire';
import type { Progress } from '../progress.ts';
import { MailRoot } from '../root/layout.ts';
import { receiptTime } from '../root/receipts.ts';
import { skipping, type Skipped } from '../skipped.ts';
import { survey, type FoundFile } from './survey.ts';

/** Other callers wait while the bus takes one in. The copies keep a request within its limit of values. */
const BATCH = { messages: 50, bytes: 1024 * 1024, copies: 2000 };

export interface ImportReport {
  root: string;
  imported: number;
  duplicates: number;
  skipped: Skipped[];
  /** They stay where they are. */
  deadLetters: number;
  handles: { handle: string; alias: string }[];
}

interface Importing extends Pick<Input<'admitHandles'>, 'map' | 'project' | 'dryRun'> {
  onProgress: (progress: Progress) => Promise<void>;
}

/** One message, and the files that hold it. */
interface Letter {
  file: string;
  copies: AmqCopy[];
  files: string[];
}

/** Only reads the root. Each batch is stored whole and by id, so a run that is cut short goes on when it is run again. */
export async function importRoot(bus: Bus, given: string, { onProgress, ...naming }: Importing): Promise<ImportReport> {
  const base = MailRoot.open(given);
  const skipped: Skipped[] = [];
  const found = await survey(base, skipped, (done) => onProgress({ done }));
  const { aliases } = await bus.admitHandles({ ...naming, origins: base.origins(), handles: found.handles });
  const report = {
    root: base.files.root,
    imported: 0,
    duplicates: 0,
    skipped,
    deadLetters: found.deadLetters,
    handles: aliases,
  };

  let done = 0;
  async function submit(letters: Letter[]): Promise<void> {
    const messages = letters.map(({ file, copies }) => ({ file, copies }));
    const { verdicts } = await bus.importMail({ aliases, messages, dryRun: naming.dryRun });
    for (const [index, { result, reason = '' }] of verdicts.entries()) {
      const files = letters[index]?.files ?? [];
      if (result === 'refused') skipped.push(...files.map((file) => ({ file, reason })));
      else report[result === 'stored' ? 'imported' : 'duplicates']++;
      done += files.length;
    }
    await onProgress({ done, total: found.files });
  }

  let [batch, bytes, copies] = [[] as Letter[], 0, 0];
  for await (const foundFiles of byMessage(found.foundFiles)) {
    const letter = gather(base, foundFiles, skipped);
    if (!letter) continue;
    const isFull = batch.length >= BATCH.messages || copies >= BATCH.copies;
    if (isFull || (batch.length > 0 && bytes + letter.file.length > BATCH.bytes)) {
      await submit(batch);
      [batch, bytes, copies] = [[], 0, 0];
    }
    batch.push(letter);
    bytes += letter.file.length;
    copies += letter.copies.length;
  }
  if (batch.length > 0) await submit(batch);
  return report;
}

async function* byMessage(lines: AsyncIterable<string>): AsyncGenerator<FoundFile[]> {
  let group: FoundFile[] = [];
  for await (const line of lines) {
    const foundFile = JSON.parse(line) as FoundFile;
    if (group[0] && (group[0][0] !== foundFile[0] || group[0][1] !== foundFile[1])) {
      yield group;
      group = [];
    }
    group.push(foundFile);
  }
  if (group.length > 0) yield group;
}

function gather({ files }: MailRoot, foundFiles: FoundFile[], skipped: Skipped[]): Letter | undefined {
  let letter: Letter | undefined;
  // The sender's own copy comes first, and so decides where copies differ.
  const isSent = ([, , , , folder]: FoundFile): number => Number(folder === 'outbox/sent');
  for (const [, id, session, handle, folder, name] of foundFiles.sort((a, b) => isSent(b) - isSent(a))) {
    const root = new MailRoot(files, session);
    const [seenAt, readAt] = [root.in(handle, folder, name), root.in(handle, 'inbox/cur', name)];
    // AMQ may have drained it since it was seen.
    const place = folder === 'inbox/new' && !files.stat(seenAt) ? readAt : seenAt;
    const file = skipping(skipped, place, () => files.read(place, MAX_MESSAGE_SIZE))?.toString();
    if (file === undefined) continue;
    letter ??= { file, copies: [], files: [] };
    if (!isSameMessage(file, letter.file)) {
      skipped.push({ file: place.join('/'), reason: `It has the id of ${letter.files[0] ?? ''}, and other content.` });
      continue;
    }
    const isRead = place.join('/') === readAt.join('/');
    const receipt = isRead ? receiptTime(root, id, handle, 'drained') : undefined;
    // A link moves a bus agent's mail to cur before it is read.
    const claimed = isRead && !receipt && !root.describe(handle).joined ? files.stat(place)?.ctime.toISOString() : null;
    const box = folder === 'outbox/sent' ? 'sent' : 'inbox';
    letter.copies.push({ session, handle, box, readAt: receipt ?? claimed ?? null, hasReceipt: receipt !== undefined });
    letter.files.push(place.join('/'));
  }
  return letter;
}

/** An editor may have saved one copy with other line ends. */
function isSameMessage(a: string, b: string): boolean {
  const plain = (file: string): string => file.replaceAll('\r\n', '\n').trim();
  return a === b || plain(a) === plain(b);
}
