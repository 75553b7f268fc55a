import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { serializeMessage } from '@crewline/format';
import { expect, onTestFinished, test } from 'vitest';
import { importRoot } from './import-root.ts';

test('mail with many copies goes in several batches, each within the limit of a request', async () => {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'cl-import-'));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const to = Array.from({ length: 100 }, (_, at) => `a${at}`);
  const inboxes = to.map((handle) => path.join(root, 'agents', handle, 'inbox/new'));
  for (const inbox of inboxes) fs.mkdirSync(inbox, { recursive: true });
  for (let number = 0; number < 21; number++) {
    const header = { schema: 1, id: `m${number}`, from: 'a0', to, thread: 't', created: '2027-01-31T09:30:00Z' };
    const file = serializeMessage({ header, body: 'hi' });
    for (const inbox of inboxes) fs.writeFileSync(path.join(inbox, `${header.id}.md`), file);
  }

  const copies = [];
  const bus = {
    admitHandles: async () => ({ aliases: [] }),
    async importMail({ messages }) {
      copies.push(messages.flatMap((message) => message.copies).length);
      return { verdicts: messages.map(() => ({ result: 'stored' })) };
    },
  };
  expect(await importRoot(bus, root, { onProgress() {} })).toMatchObject({ imported: 21 });
  expect(copies).toEqual([2000, 100]);
}, 120_000);
