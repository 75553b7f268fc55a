import { readDaemonSettings, readPostgresMarker, type Home } from '@crewline/home';
import { isBusError } from '@crewline/protocol/wire';
import type { CheckContext, DaemonSide, PostgresInspection } from '../check-context.ts';
import { isThere } from '../files.ts';
import { error, note, ok, warning, type Finding } from '../finding.ts';
import { formatFinding, refusalFinding } from './database.ts';

/** Undefined for a home whose bus is in SQLite. */
export async function checkPostgres(
  home: Home,
  side: DaemonSide,
  { env }: CheckContext,
): Promise<Finding[] | undefined> {
  const url = configuredDatabase(home, env);
  if (url === undefined) {
    const marked = readPostgresMarker(home);
    return marked === undefined ? undefined : [notSet(home, marked)];
  }
  try {
    const inspection = await side.inspectPostgres(url);
    const answers = `The database ${inspection.database} answers${inspection.isPooled ? ' through a pooler' : ''}`;
    const verdict =
      inspection.format === 0
        ? ok('I-DBS-002', `${answers}, and holds no bus yet.`)
        : formatFinding(answers, inspection);
    return [verdict, ...checkTransport(inspection)];
  } catch (failure) {
    if (!isBusError(failure)) throw failure;
    return [refusalFinding(failure)];
  }
}

function checkTransport({ transport: { route, sslmode, isEncrypted } }: PostgresInspection): Finding[] {
  if (route === 'socket' || sslmode === 'verify-full') return [];
  const message = isEncrypted
    ? `The connection to the database is encrypted, but sslmode=${sslmode} does not check that the certificate is that server's.`
    : 'The connection to the database is not encrypted.';
  const fix = `${isEncrypted ? 'Put' : 'Have the server offer TLS, and put'} sslmode=verify-full in the URL, with sslrootcert=FILE or sslrootcert=system.`;
  return [route === 'loopback' ? note('N-DBS-003', message, fix) : warning('W-DBS-002', message, fix)];
}

function configuredDatabase(home: Home, env: CheckContext['env']): string | undefined {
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
