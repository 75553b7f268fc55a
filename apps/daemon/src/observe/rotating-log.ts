import fs from 'node:fs';
import { LOG_ROTATION, rotateLog, type Rotation } from '@crewline/home';

export interface LogStream {
  write(line: string): unknown;
}

/** Where the logger writes. Only a stderr that is the home's log is rotated: any other has its own keeper. */
export function logStream(log: string): LogStream {
  const [stderr, named] = [fs.fstatSync(process.stderr.fd), fs.statSync(log, { throwIfNoEntry: false })];
  const isHomeLog = named?.isFile() && named.ino === stderr.ino && named.dev === stderr.dev;
  // A full disk, or a keeper that has gone, costs lines of the log and not the daemon.
  process.stderr.on('error', () => undefined);
  return isHomeLog ? rotatingLog(log, LOG_ROTATION) : process.stderr;
}

/** Counts what it writes, and so needs no timer. */
export function rotatingLog(log: string, { maxBytes, kept }: Rotation): LogStream {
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
      if (bytes >= maxBytes) {
        bytes = 0;
        try {
          rotateLog(log, kept);
        } catch (error) {
          const msg = `Cannot rotate ${log} (${(error as Error).message}), so it goes on growing.`;
          append(`${JSON.stringify({ level: 40, time: Date.now(), msg })}\n`);
        }
      }
      append(line);
    },
  };
}
