import fs from 'node:fs';
import path from 'node:path';
import type { Home } from '@crewline/home';
import { inodeOf } from '@crewline/store';

/**
 * Listens under a name of this process's own, and moves that over whatever a dead daemon left. A closing server
 * unlinks the name that it bound, which by then could be a successor's. Returns how to take the socket away.
 */
export async function publishSocket(home: Home, listen: (socket: string) => Promise<void>): Promise<() => void> {
  const bound = path.join(home.directory, `.${process.pid}`);
  fs.rmSync(bound, { force: true });
  await listen(bound);
  const inode = inodeOf(bound);
  fs.renameSync(bound, home.socket);
  return () => {
    if (inodeOf(home.socket) === inode) fs.rmSync(home.socket);
  };
}
