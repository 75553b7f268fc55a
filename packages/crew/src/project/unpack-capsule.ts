import fs from 'node:fs';
import path from 'node:path';
import { BusError, isBusError } from '@crewline/protocol/wire';
import { capsuleFiles } from './capsule-files.ts';
import { messageOf } from './files.ts';

/** Creates the folder, and leaves none if it fails. Being new, it holds no link that a write could follow out. */
export function unpackCapsule(bytes: Uint8Array, folder: string): void {
  const files = capsuleFiles(bytes);
  let isCreated = false;
  try {
    fs.mkdirSync(path.dirname(folder), { recursive: true, mode: 0o700 });
    fs.mkdirSync(folder, 0o700);
    isCreated = true;
    for (const file of files) {
      const target = path.join(folder, file.path);
      fs.mkdirSync(path.dirname(target), { recursive: true });
      fs.writeFileSync(target, file.read(), { flag: 'wx', mode: file.isExecutable ? 0o755 : 0o644 });
    }
  } catch (error) {
    if (isCreated) fs.rmSync(folder, { recursive: true, force: true });
    if (isBusError(error)) throw error;
    const message = `Cannot unpack a capsule into ${folder} (${messageOf(error)}).`;
    throw new BusError('cannot_start', message, { folder }, { cause: error });
  }
}
