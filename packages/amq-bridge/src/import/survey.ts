import { setImmediate as nextTurn } from 'node:timers/promises';
import { MAX_MESSAGE_SIZE, parseMessage, type Header } from '@crewline/format';
import { BUS_SENDER, type SeenHandle } from '@crewline/protocol/wire';
import { isMessageName, type MailRoot } from '../root/layout.ts';
import { skipping, type Skipped } from '../skipped.ts';
import { SortedLines } from './sorted-lines.ts';

type Folder = (typeof FOLDERS)[number];

/** One file. Copies of a message have the same `id` and time, and so follow each other. */
export type FoundFile = [
  time: string,
  id: string,
  session: string | null,
  handle: string,
  folder: Folder,
  name: string,
];

export interface Survey {
  handles: SeenHandle[];
  /** One line of JSON for each file, oldest first. */
  foundFiles: SortedLines;
  files: number;
  deadLetters: number;
}

const FOLDERS = ['inbox/new', 'inbox/cur', 'outbox/sent'] as const;
const FILES_A_TURN = 1000;

/** Reads every message of a root and its sessions, and keeps only where each is. */
export async function survey(
  base: MailRoot,
  skipped: Skipped[],
  onProgress: (files: number) => Promise<void>,
): Promise<Survey> {
  const handles = new Map<string, SeenHandle>();
  const found = { foundFiles: new SortedLines(), files: 0, deadLetters: 0 };
  function sight(root: MailRoot, handle: string, folder: Folder, name: string): void {
    const bytes = root.files.read(root.in(handle, folder, name), MAX_MESSAGE_SIZE);
    if (!bytes) return;
    const { header } = parseMessage(bytes);
    for (const party of [header.from, ...header.to])
      if (!handles.has(party) && party !== BUS_SENDER) handles.set(party, { handle: party });
    found.foundFiles.add(
      JSON.stringify([sortableTime(header), header.id, root.session, handle, folder, name] satisfies FoundFile),
    );
  }

  for (const root of [base, ...base.sessions()]) {
    const { handles: mailboxes = [], strays = [] } = skipping(skipped, root.at('agents'), () => root.mailboxes()) ?? {};
    for (const stray of strays)
      skipped.push({ file: stray.join('/'), reason: "It is a link, or its name is no handle's." });
    for (const handle of mailboxes) {
      if (handle !== BUS_SENDER && !handles.get(handle)?.joined) handles.set(handle, root.describe(handle));
      const isOpen = (folder: string): boolean =>
        skipping(skipped, root.in(handle, folder), () => root.files.folder(root.in(handle, folder))) !== undefined;
      if (isOpen('dlq/new')) found.deadLetters += [...root.files.names(root.in(handle, 'dlq/new'))].length;

      for (const folder of FOLDERS.filter(isOpen)) {
        for (const { name } of root.files.names(root.in(handle, folder))) {
          if (!isMessageName(name)) continue;
          skipping(skipped, root.in(handle, folder, name), () => sight(root, handle, folder, name));
          if (++found.files % FILES_A_TURN === 0) await Promise.all([onProgress(found.files), nextTurn()]);
        }
      }
    }
  }
  return { ...found, handles: [...handles.values()] };
}

/** Text that sorts as the instant does, to the nanosecond. */
function sortableTime({ created }: Header): string {
  const [, fraction = ''] = /[.,](\d+)/.exec(created) ?? [];
  const second = new Date(created.replace(/[.,]\d+/, '')).toISOString().slice(0, -5);
  return `${second}.${fraction.padEnd(9, '0').slice(0, 9)}`;
}
