import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** A longer one leaves no room for a socket's path below it. */
const MAX_TMPDIR_BYTES = 60;

/** A folder in which a scripted agent can have a `home` of its own. The caller removes it. */
export function makeScratchFolder(): string {
  const tmpdir = Buffer.byteLength(os.tmpdir()) > MAX_TMPDIR_BYTES ? '/tmp' : os.tmpdir();
  return fs.mkdtempSync(path.join(tmpdir, 'crewline-'));
}
