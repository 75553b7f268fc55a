import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Home } from '@crewline/home';

/** A host's name would not do, since a laptop's changes with its network. */
export function machineId(home: Home): string {
  const file = path.join(home.worktrees, 'machine');
  fs.mkdirSync(home.worktrees, { recursive: true });
  try {
    // A link is made whole or not at all, so two processes cannot each choose an id.
    fs.symlinkSync(randomUUID(), file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
  return fs.readlinkSync(file);
}
