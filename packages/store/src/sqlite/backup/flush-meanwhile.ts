import { once } from 'node:events';
import fs from 'node:fs';
import { Worker } from 'node:worker_threads';
import type { Draft } from './draft.ts';

const FLUSHER = `setInterval(require('node:fs').fdatasyncSync, 5, require('node:worker_threads').workerData)`;

/** Sends a draft to the disk while it is written. One flush of it all at the end would hold up the daemon's commits. */
export async function flushingMeanwhile(draft: Draft, write: () => void): Promise<void> {
  const descriptor = draft.writing(() => fs.openSync(draft.file, 'a'));
  const flusher = new Worker(FLUSHER, { eval: true, workerData: descriptor, execArgv: [] });
  // The system may report a failed write only once, and then to the flusher.
  const failures: Error[] = [];
  flusher.on('error', (error) => failures.push(error));
  try {
    await once(flusher, 'online');
    write();
  } finally {
    await flusher.terminate();
    fs.closeSync(descriptor);
  }
  draft.writing(() => {
    if (failures[0]) throw failures[0];
  });
}
