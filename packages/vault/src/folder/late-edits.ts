import fs from 'node:fs';

/** How long an editor may take from opening a note to having written it. */
const LATEST_MS = 1000;

/**
 * An editor that opened a note just before it was replaced writes to the old file, which has no name any more. So that
 * file is kept open for a moment. What was added at its end goes to the note's, and any other change becomes a conflict
 * copy, which is reported as a duplicate.
 */
export function guardLateEdits(descriptor: number, note: string, known: Buffer): void {
  let rescued = known;
  function rescueAddition(): Buffer | undefined {
    const buffer = Buffer.alloc(fs.fstatSync(descriptor).size);
    const now = buffer.subarray(0, fs.readSync(descriptor, buffer, 0, buffer.length, 0));
    if (!now.subarray(0, rescued.length).equals(rescued)) return now;
    if (now.length > rescued.length) fs.appendFileSync(note, now.subarray(rescued.length));
    rescued = now;
    return undefined;
  }

  rescueAddition();
  setTimeout(() => {
    try {
      const rewritten = rescueAddition();
      const time = new Date().toISOString().replaceAll(':', '');
      if (rewritten) fs.writeFileSync(`${note.slice(0, -3)} (conflicted copy ${time}).md`, rewritten, { flag: 'wx' });
    } catch (error) {
      process.emitWarning(`An edit of ${note}, saved as it was being replaced, may be lost: ${String(error)}`);
    } finally {
      fs.closeSync(descriptor);
    }
  }, LATEST_MS).unref();
}
