import fs from 'node:fs';
import { readDaemonSettings, readSettings, readSmallFile, type Home, type Settings } from '@crewline/home';
import { isProjectKey, takesPart } from '@crewline/identity';
import { quote } from '@crewline/protocol/wire';
import type { CheckContext, DaemonSide } from '../check-context.ts';
import { error, note, ok, warning, type Finding } from '../finding.ts';
import { explained } from '../wording.ts';

export function checkSettings(home: Home, side: DaemonSide | undefined, { cwd, env }: CheckContext): Finding[] {
  let settings: Settings;
  try {
    settings = readSettings(home);
    const ofDaemon = readDaemonSettings(home, env);
    side?.checkDaemonSettings(ofDaemon);
  } catch (failure) {
    return [error('E-CFG-001', ...explained(failure))];
  }
  if (!fs.existsSync(home.config)) return [ok('I-CFG-001', 'The settings are the defaults.')];

  const ignored = [...unknownKeys(home, settings), ...unmatchedProjects(home, settings)];
  const findings = ignored.length > 0 ? ignored : [ok('I-CFG-001', `The settings in ${home.config} are valid.`)];
  if (cwd === undefined || takesPart(settings, cwd, env)) return findings;
  const off = 'This project is switched off, so its conversations do not join the bus.';
  return [...findings, note('N-CFG-001', off, 'If they should, run: crewline on')];
}

/** Commands let these pass, since a later version may know them. So only the doctor can point out a misspelling. */
function unknownKeys({ config }: Home, settings: Settings): Finding[] {
  const written = JSON.parse(readSmallFile(config).trim() || '{}') as Partial<Settings>;
  const beyond = (known: object, given: object = {}): string[] =>
    Object.keys(given).filter((key) => !Object.hasOwn(known, key));
  return [
    ...beyond({ ...settings, daemon: {}, notify: 'off', notifications: [] }, written),
    ...(['wakeBudget', 'recovery'] as const).flatMap((name) =>
      beyond(settings[name], written[name]).map((key) => `${name}.${key}`),
    ),
  ].map((key) =>
    warning(
      'W-CFG-001',
      `In ${config}, ${quote(key)} is no setting of this version, and has no effect.`,
      'Correct its spelling, or remove it.',
    ),
  );
}

function unmatchedProjects({ config }: Home, { projects }: Settings): Finding[] {
  return Object.entries(projects)
    .filter(([key]) => !isProjectKey(key))
    .map(([key, choice]) =>
      warning(
        'W-CFG-002',
        `In ${config}, ${quote(key)} is neither a project's key nor a folder's real path, so it switches nothing ${choice}.`,
        `Remove it, and in that project run: crewline ${choice}`,
      ),
    );
}
