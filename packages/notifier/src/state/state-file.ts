import path from 'node:path';
import { readSmallFile, writeAtomically, type Home } from '@crewline/home';

/** Gives nothing for a file that is missing or damaged. At worst, the person is then told something twice. */
export function readState(home: Home, name: string): unknown {
  try {
    return JSON.parse(readSmallFile(path.join(home.notifications, name)));
  } catch {
    return undefined;
  }
}

export function writeState(home: Home, name: string, state: object): void {
  writeAtomically(path.join(home.notifications, name), `${JSON.stringify(state)}\n`);
}
