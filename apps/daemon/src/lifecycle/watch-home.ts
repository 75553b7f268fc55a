import path from 'node:path';
import { readPostgresMarker, type Home } from '@crewline/home';
import { inodeOf } from '@crewline/store';

const POLL_MS = 2000;

/**
 * Reports the socket or the database being deleted or replaced. A daemon that went on would be out of reach, or would
 * acknowledge mail into a file that nobody can open. Returns how to stop watching.
 */
export function watchHome(home: Home, onLost: (reason: string) => void): () => void {
  const inUse = readPostgresMarker(home) === undefined ? [home.socket, home.database] : [home.socket];
  const files = inUse.map((file) => ({ file, inode: inodeOf(file) }));
  const check = (): void => {
    const lost = files.find(({ file, inode }) => inodeOf(file) !== inode);
    if (lost) onLost(`${path.basename(lost.file)} was deleted or replaced`);
  };

  // A poll, since a watch on the folder would wake the daemon for every one of its own commits.
  const timer = setInterval(check, POLL_MS);
  return () => clearInterval(timer);
}
