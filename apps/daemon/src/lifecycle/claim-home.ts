import net from 'node:net';
import type { Home } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';
import { lockFile, type FileLock } from '@crewline/store';

/** Makes this process the home's only daemon. */
export async function claimHome(home: Home): Promise<FileLock> {
  const lock = lockFile(home.lock);
  // The lock alone would not do if somebody had deleted a live daemon's lock file.
  if (!lock || (await isListening(home.socket))) {
    lock?.release();
    throw new BusError(
      'daemon_already_running',
      `A daemon already serves ${home.directory}. Use it, or run: crewline daemon stop`,
      {
        home: home.directory,
      },
    );
  }

  return lock;
}

function isListening(socketPath: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = net.connect(socketPath, () => {
      socket.destroy();
      resolve(true);
    });
    // EAGAIN is a live listener with a full queue.
    socket.on('error', (error: NodeJS.ErrnoException) => resolve(error.code === 'EAGAIN'));
  });
}
