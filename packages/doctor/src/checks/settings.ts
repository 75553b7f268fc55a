import fs from 'node:fs';
import { readDaemonSettings, readSettings, type Home } from '@crewline/home';
import { takesPart } from '@crewline/identity';
import { error, note, ok, type Finding } from '../finding.ts';
import type { Patient } from '../patient.ts';
import { explained } from '../wording.ts';

export function checkSettings(home: Home, { cwd, env }: Patient): Finding[] {
  if (!fs.existsSync(home.config)) return [ok('I-CFG-001', 'The settings are the defaults.')];
  // Reading a pipe would never end.
  if (!fs.statSync(home.config).isFile())
    return [error('E-CFG-001', `${home.config} is not a file.`, 'Move it away to get the defaults.')];
  try {
    const settings = readSettings(home);
    readDaemonSettings(home, env);
    const valid = ok('I-CFG-001', `The settings in ${home.config} are valid.`);
    if (cwd === undefined || takesPart(settings, cwd)) return [valid];
    const off = 'This project is switched off, so its conversations do not join the bus.';
    return [valid, note('N-CFG-001', off, 'If they should, run: crewline on')];
  } catch (failure) {
    return [error('E-CFG-001', ...explained(failure))];
  }
}
