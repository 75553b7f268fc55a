import fs from 'node:fs';
import { makeFolder } from './files/make-folder.ts';
import { HomeError } from './home-error.ts';
import type { Home } from './locate-home.ts';

const PRIVATE = 0o700;
const OPEN_TO_OTHERS = 0o077;
const STICKY = 0o1000;

/** Creates the home if need be, closed to other users, and proves that it can be written. */
export function prepareHome(home: Home): void {
  try {
    makeFolder(home.directory);
    closeToOthers(home);
    fs.closeSync(fs.openSync(home.log, 'a', 0o600));
    fs.accessSync(home.directory, fs.constants.W_OK);
  } catch (cause) {
    throw new HomeError(
      'home_unwritable',
      `Cannot write to the home ${home.directory} (${(cause as Error).message}). Make it a folder that you can write, or set CREWLINE_HOME to one.`,
      { cause },
    );
  }
}

/** Leaves alone a folder that has another use, such as /tmp. The files in it are private all the same. */
function closeToOthers(home: Home): void {
  const { mode, uid } = fs.statSync(home.directory);
  if ((mode & OPEN_TO_OTHERS) === 0 || (mode & STICKY) !== 0 || uid !== process.getuid?.()) return;
  if (fs.readdirSync(home.directory).length === 0) fs.chmodSync(home.directory, mode & PRIVATE);
}
