import fs from 'node:fs';
import type { Home } from '@crewline/home';
import { nearestExisting } from '../files.ts';
import { error, ok, warning, type Finding } from '../finding.ts';

const FULL_MB = 10;
const LOW_MB = 200;
const FIX = 'Free some space there. No mail can be sent while the disk is full.';

export function checkDisk({ directory, database }: Home): Finding[] {
  const { bavail, bsize } = fs.statfsSync(fs.existsSync(database) ? database : nearestExisting(directory));
  const mb = Math.floor((bavail * bsize) / 1e6);
  const free = `The home's disk has ${mb < 1000 ? `${mb} MB` : `${(mb / 1000).toFixed(1)} GB`} free.`;
  if (mb < FULL_MB) return [error('E-DSK-001', free, FIX)];
  return [mb < LOW_MB ? warning('W-DSK-001', free, FIX) : ok('I-DSK-001', free)];
}
