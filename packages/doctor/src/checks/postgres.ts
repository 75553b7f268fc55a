import { readDaemonSettings, readPostgresMarker, type Home } from '@crewline/home';
import { isBusError } from '@crewline/protocol/wire';
import { isThere } from '../files.ts';
import { error, note, ok, type Finding } from '../finding.ts';
import type { DaemonSide, Patient } from '../patient.ts';
import { formatFinding, refusalFinding } from './database.ts';

/** Undefined for a home whose bus is in SQLite. */
export async function checkPostgres(home: Home, side: DaemonSide, { env }: Patient): Promise<Finding[] | undefined> {
  const url = configuredDatabase(home, env);
  if (url === undefined) {
    const marked = readPostgresMarker(home);
    return marked === undefined ? undefined : [notSet(home, marked)];
  }
  try {
    const { database, ...formats } = await side.inspectPostgres(url);
    if (formats.format === 0) return [ok('I-DBS-002', `The database ${database} answers, and holds no bus yet.`)];
    return [formatFinding(`The database ${database} answers`, formats)];
  } catch (failure) {
    if (!isBusError(failure)) throw failure;
    return [refusalFinding(failure)];
  }
}

function configuredDatabase(home: Home, env: Patient['env']): string | undefined {
  try {
    return readDaemonSettings(home, env).database;
  } catch {
    // The check of the settings says what is wrong with them.
    return undefined;
  }
}

/** A daemon that runs may have been given it as a flag. */
function notSet(home: Home, database: string): Finding {
  const message = `The bus of this home is in ${database}, and no database is set here`;
  return isThere(home.socket)
    ? note('N-DBS-002', `${message}, so it was not checked.`)
    : error('E-DBS-004', `${message}, so no daemon can start.`, `Put its URL in ${home.config} as daemon.database.`);
}
