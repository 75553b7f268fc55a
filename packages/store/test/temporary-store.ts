import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { MessageChannel } from 'node:worker_threads';
import { onTestFinished } from 'vitest';
import { openSqliteStore, serveSearch } from '../src/index.ts';

/** The real search server on a real port. It shares the test's thread, since a worker cannot load TypeScript. */
function startSearchThread() {
  const { port1, port2 } = new MessageChannel();
  serveSearch(port2);
  const closed = new Promise((resolve) => port2.once('close', resolve));
  function terminate() {
    port2.close();
    return closed;
  }
  return Object.assign(port1, { terminate });
}

/** Files for a store that can be opened again and again, and that are gone after the test. */
export function temporaryStore() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'store-'));
  const files = { file: path.join(folder, 'bus.db'), searchFile: path.join(folder, 'search.db') };
  const opened = new Set();
  onTestFinished(async () => {
    for (const store of opened) await store.close();
    fs.rmSync(folder, { recursive: true });
  });

  function open() {
    const onError = (error) => {
      throw error;
    };
    const store = openSqliteStore({ ...files, startSearchThread, onError });
    const closing = { ...store, close: () => (opened.delete(closing) ? store.close() : undefined) };
    opened.add(closing);
    return closing;
  }
  return { ...files, open };
}
