import fs from 'node:fs';
import path from 'node:path';
import { shellQuote } from '@crewline/harness';
import type { Home } from '@crewline/home';
import { isAllowed, isThere, nearestExisting } from '../files.ts';
import { error, ok, warning, type Finding, type Repair } from '../finding.ts';
import { RUN_FIX } from '../wording.ts';

const { R_OK, W_OK, X_OK } = fs.constants;
const PRIVATE = 0o700;
const OPEN = 0o077;
const OTHERS_WRITE = 0o022;
const STICKY = 0o1000;
const MOVE = 'set CREWLINE_HOME to a folder of its own';

export function checkHome(home: Home): { findings: Finding[]; isUsable: boolean } {
  const obstacle = obstacleTo(home);
  if (obstacle) return { findings: [obstacle], isUsable: false };
  const finding = isThere(home.directory)
    ? checkPrivacy(home)
    : ok('I-HOM-002', `The home ${home.directory} does not exist yet. The first command that needs it creates it.`);
  return { findings: [finding, ...[home.lock, home.log].flatMap(checkDaemonFile)], isUsable: true };
}

/** The round trip has a home of its own, so nothing else would find that no daemon can start in this one. */
function checkDaemonFile(file: string): Finding[] {
  if (!isThere(file) || (isAllowed(file, R_OK | W_OK) && !fs.statSync(file).isDirectory())) return [];
  const message = `No daemon can start, since ${file} is not a file that you may read and write.`;
  return [error('E-HOM-006', message, 'Move it away while no daemon runs. It holds no mail.')];
}

function obstacleTo({ directory }: Home): Finding | undefined {
  const nearest = nearestExisting(directory);
  const cannot = (why: string): Finding =>
    error(
      'E-HOM-002',
      `The home ${directory} cannot be used: ${nearest} ${why}.`,
      `Make that a folder that you can write, or ${MOVE}.`,
    );
  if (!fs.existsSync(nearest)) return cannot('is a link to nothing');
  const stats = fs.statSync(nearest);
  if (!stats.isDirectory()) return cannot('is not a folder');

  if (nearest === directory && (stats.mode & STICKY) === 0) {
    if (stats.uid !== process.getuid?.()) {
      const fix = `Run this as that user, or ${MOVE}. If sudo made it, run: sudo chown -R "$USER" ${shellQuote(directory)}`;
      return error('E-HOM-003', `The home ${directory} belongs to another user (uid ${stats.uid}).`, fix);
    }
    if ((stats.mode & PRIVATE) !== PRIVATE) {
      return error('E-HOM-004', `The home ${directory} is closed to you (mode ${octal(stats.mode)}).`, RUN_FIX, {
        description: `Give its owner full access to ${directory}`,
        run: () => fs.chmodSync(directory, stats.mode | PRIVATE),
      });
    }
  }
  return isAllowed(nearest, W_OK | X_OK | (nearest === directory ? R_OK : 0)) ? undefined : cannot('cannot be written');
}

function checkPrivacy(home: Home): Finding {
  const { directory } = home;
  const { mode } = fs.statSync(directory);
  if ((mode & OPEN) === 0) return ok('I-HOM-001', `The home ${directory} is yours alone.`);

  const repair: Repair | undefined = hasOtherUse(home, mode)
    ? undefined
    : { description: `Close ${directory} to other users`, run: () => fs.chmodSync(directory, PRIVATE) };
  const fix = repair ? RUN_FIX : `It has other uses too, so ${MOVE}, or run: chmod 700 ${shellQuote(directory)}`;
  const open = `The home ${directory} is open to other users (mode ${octal(mode)})`;
  if ((mode & OTHERS_WRITE) !== 0 && (mode & STICKY) === 0)
    return error('E-HOM-005', `${open}, who can replace what is in it.`, fix, repair);

  const exposed = [home.socket, home.database, home.searchIndex].filter(
    (file) => fs.existsSync(file) && (fs.statSync(file).mode & OPEN) !== 0,
  );
  return exposed.length > 0
    ? error('E-HOM-005', `${open}, and so is ${exposed.map((file) => path.basename(file)).join(', ')}.`, fix, repair)
    : warning('W-HOM-001', `${open}, who can see what files it holds.`, fix, repair);
}

/** Closing a folder such as /tmp, or a project's, would break whatever else uses it. */
function hasOtherUse({ directory, ...files }: Home, mode: number): boolean {
  if ((mode & STICKY) !== 0) return true;
  if (path.basename(directory) === '.crewline') return false;
  const own = Object.values(files).map((file) => path.relative(directory, file).split(path.sep)[0]);
  return fs.readdirSync(directory).some((name) => !own.includes(name.replace(/-(wal|shm)$/, '')));
}

const octal = (mode: number): string => (mode & 0o7777).toString(8);
