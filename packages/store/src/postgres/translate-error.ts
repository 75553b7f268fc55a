import { BusError } from '@crewline/protocol/wire';
import pg from 'pg';
import type { Address } from './address.ts';
import { Refusal } from './libpq/refusal.ts';

/** The starts of SQLSTATE codes: lost connections, shutdowns, timeouts, conflicts and a lack of room for sessions. */
const PASSING = ['08', '57', '25P03', '55P03', '40', '53200', '53300'];

const CHECK_LOGIN = 'Check the user and password in its URL, and pg_hba.conf.';

const NEXT_STEPS: [codes: string[], step: string][] = [
  [['28'], CHECK_LOGIN],
  [['3D000'], 'Create that database, or correct its URL.'],
  [['42501'], 'Make this user the owner of the database, or of its schema.'],
  [['25006'], 'Give the URL of a server that takes writes.'],
  [['26000', '42P05'], 'If a pooler is in between, connect directly or have it pool whole sessions.'],
  [['53', '58'], "See the server's log."],
];

/** PgBouncer gives one code to all its errors, so only their words tell which will not pass. */
const POOLER_CODE = '08P01';
const POOLER_STEPS: [cause: RegExp, step: string][] = [
  [/statement pooling/, "Set the pooler's pool_mode to transaction or session."],
  [/startup parameter/, 'Remove that from its URL and the PG variables, since the pooler does not take it.'],
  [/no such database/, "Add that database to the pooler's settings, or correct its URL."],
  [/authentication failed|no such user|login rejected/, "Check the user and password in its URL, and the pooler's."],
  [/SSL required/, 'Use sslmode=verify-full.'],
];

/** The driver's and Node's failures to connect that trying again will not fix. */
const CLIENT_STEPS: [cause: RegExp, step: string][] = [
  [/SASL|password/i, CHECK_LOGIN],
  [/does not support SSL/, 'Turn TLS on at the server, or correct sslmode.'],
  [
    /self.signed|unable to (get|verify) .*certificate$/,
    'Give the certificate of the authority that signed for the server as sslrootcert.',
  ],
  [/SSL|certificate|CRL/i, 'Check the certificates, and the settings for TLS in its URL.'],
];

const messageOf = (error: unknown): string => (error as Error).message || String((error as { code: unknown }).code);

/** Names the failures that an operator can act on. Any other is a bug. */
export function translateError(error: unknown, address: Address): Error {
  if (!(error instanceof AggregateError)) return translate(error, address, messageOf(error));
  // Of several tries to connect, the last decides. The others may hold the reason why it came to that one.
  const last: unknown = error.errors.at(-1);
  const causes = [...new Set(error.errors.map(messageOf))].join('; ');
  const translated = translate(last, address, causes);
  if (translated instanceof BusError) return translated;
  return unusable(address, causes, 'Correct the options in its URL, or the PG variables.');
}

function translate(error: unknown, address: Address, message: string): Error {
  const { description: database } = address;
  if (error instanceof Refusal) return unusable(address, message, error.step);
  if (!(error instanceof pg.DatabaseError) || error.code === POOLER_CODE) {
    const step = error instanceof pg.DatabaseError ? stepFor(POOLER_STEPS, message) : clientStep(error);
    return step ? unusable(address, message, step) : unavailable(address, message);
  }

  const { code: sqlState = '' } = error;
  const isAmong = (codes: string[]): boolean => codes.some((code) => sqlState.startsWith(code));
  if (isAmong(PASSING)) return unavailable(address, message);
  if (isAmong(['53100'])) {
    const advice = `The disk of the database ${database} is full, so nothing was stored. Free some space and try again.`;
    return new BusError('storage_full', advice, { database, sqlState });
  }
  if (isAmong(['XX001', 'XX002', '42P01', '3F000'])) {
    const advice = `The database ${database} is damaged (${message}). It was left as it is: restore a backup.`;
    return new BusError('database_damaged', advice, { database, sqlState });
  }
  const step = NEXT_STEPS.find(([codes]) => isAmong(codes))?.[1];
  // The driver's own error quotes rows, and no body belongs in a log.
  return step
    ? unusable(address, message, step)
    : new Error(`PostgreSQL refused a statement (${sqlState}): ${message}`);
}

function stepFor(steps: [RegExp, string][], message: string): string | undefined {
  return steps.find(([cause]) => cause.test(message))?.[1];
}

/** A system error quotes the name of a host or socket, which may hold any word. */
function clientStep(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).syscall ? undefined : stepFor(CLIENT_STEPS, messageOf(error));
}

export function unavailable({ description: database }: Address, cause: string): BusError {
  return new BusError(
    'storage_unavailable',
    `The database ${database} does not answer (${cause}). Check that it runs and can be reached, and try again.`,
    { database },
  );
}

export function unusable({ description: database }: Address, cause: string, step: string): BusError {
  return new BusError('storage_failed', `The database ${database} cannot be used (${cause}). ${step}`, { database });
}
