import { hash } from 'node:crypto';
import type { Stats } from 'node:fs';
import { FormatError, parseHeader, type Header } from '@crewline/format';
import { toJson, wholeSeconds, type MailRoot } from '../root/layout.ts';
import { writeReceipt } from '../root/receipts.ts';

interface Refused {
  handle: string;
  name: string;
  bytes: Buffer;
  stats: Stats;
  reason: string;
}

/** Moves a file from `inbox/new` to AMQ's dead letters. Its entry is named after the file, so a repeat makes no second. */
export function deadLetter(root: MailRoot, { handle, name, bytes, stats, reason }: Refused): void {
  const { header, isParsed } = headerOf(bytes);
  const originalId = header?.id ?? name.slice(0, -'.md'.length);
  const id = `dlq_${Math.floor(stats.mtimeMs)}000000_0_${hash('sha256', `${name} ${hash('sha256', bytes)}`).slice(0, 12)}`;
  const now = new Date();
  const entry = {
    schema: 'amq/dlq/v1',
    id,
    original_id: originalId,
    original_file: name,
    failure_reason: isParsed ? 'invalid_header' : 'parse_error',
    failure_detail: reason,
    failure_time: wholeSeconds(now),
    retry_count: 0,
    retry_state: 'ready',
    source_dir: 'new',
  };
  const content = Buffer.concat([Buffer.from(`---\n${toJson(entry)}---\n`), bytes]);
  root.files.write(root.in(handle, 'dlq/new', `${id}.md`), content, { drafts: root.in(handle, 'dlq/tmp') });
  const about = { id: originalId, thread: header?.thread, from: header?.from ?? '' };
  writeReceipt(root, { ...about, consumer: handle, stage: 'dlq', at: now.toISOString(), detail: reason });
  root.files.remove(root.in(handle, 'inbox/new', name));
}

function headerOf(bytes: Buffer): { header?: Header; isParsed: boolean } {
  try {
    return { header: parseHeader(bytes), isParsed: true };
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return { isParsed: error.code === 'invalid_header' || error.code === 'unsupported_schema' };
  }
}
