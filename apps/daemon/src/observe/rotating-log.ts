import fs from 'node:fs';

export interface LogStream {
  write(line: string): unknown;
}

interface Rotation {
  largestBytes: number;
  /** How many old files stay, from `.1`, the newest. */
  kept: number;
}

const ROTATION: Rotation = { largestBytes: 5 * 1024 * 1024, kept: 3 };

/** Where the logger writes. Only a stderr that is the home's log is rotated: any other has its own keeper. */
export function logStream(log: string): LogStream {
  const [stderr, named] = [fs.fstatSync(process.stderr.fd), fs.statSync(log, { throwIfNoEntry: false })];
  const isHomeLog = named?.isFile() && named.ino === stderr.ino && named.dev === stderr.dev;
  // A full disk, or a keeper that has gone, costs lines of the log and not the daemon.
  process.stderr.on('error', () => undefined);
  return isHomeLog ? rotatingLog(log, ROTATION) : process.stderr;
}

/** Counts what it writes, and so needs no timer. */
export function rotatingLog(log: string, { largestBytes, kept }: Rotation): LogStream {
  const descriptor = fs.openSync(log, 'a', 0o600);
  let bytes = fs.fstatSync(descriptor).size;

  function append(text: string): void {
    try {
      bytes += fs.writeSync(descriptor, text);
    } catch {
      // A full disk fails the calls that need it, which says more than a daemon that died of its log.
    }
  }

  return {
    write(line) {
      if (bytes >= largestBytes) {
        bytes = 0;
        try {
          rotate(log, kept);
        } catch (error) {
          const msg = `Cannot rotate ${log} (${(error as Error).message}), so it goes on growing.`;
          append(`${JSON.stringify({ level: 40, time: Date.now(), msg })}\n`);
        }
      }
      append(line);
    },
  };
}

/** Copies and empties, since stderr would follow a rename, and the trace of a crash would end up in an old file. */
function rotate(log: string, kept: number): void {
  const copy = `${log}.tmp`;
  try {
    fs.copyFileSync(log, copy);
    for (let age = kept - 1; age > 0; age--)
      if (fs.existsSync(`${log}.${age}`)) fs.renameSync(`${log}.${age}`, `${log}.${age + 1}`);
    fs.renameSync(copy, `${log}.1`);
  } finally {
    fs.rmSync(copy, { force: true });
  }
  fs.truncateSync(log);
}
