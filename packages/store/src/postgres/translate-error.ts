import { BusError } from '@crewline/protocol/wire';
import pg from 'pg';
import type { Address } from './address.ts';

/** The starts of SQLSTATE codes: lost connections, shutdowns, timeouts, conflicts and a lack of room for sessions. */
const PASSING = ['08', '57', '25P03', '55P03', '40', '53200', '53300'];

const NEXT_STEPS: [codes: string[], step: string][] = [
  [['28'], 'Check the user and password in its URL, and pg_hba.conf.'],
  [['3D000'], 'Create that database, or correct its URL.'],
  [['42501'], 'Make this user the owner of the database, or of its schema.'],
  [['25006'], 'Give the URL of a server that takes writes.'],
  [['26000', '42P05'], 'If a pooler is in between, connect directly or have it pool whole sessions.'],
  [['53', '58'], "See the server's log."],
];

/** Failures to connect that trying again will not mend. */
const MISCONFIGURED = /SASL|password|SSL|certificate|Invalid URL|URI malformed/i;

/** Names the failures that an operator can act on. Any other is a bug. */
export function translateError(error: unknown, address: Address): Error {
  const { description: database } = address;
  if (!(error instanceof pg.DatabaseError)) {
    const { message, code, syscall } = error as NodeJS.ErrnoException;
    const cause = message || String(code);
    return syscall === 'open' || MISCONFIGURED.test(cause)
      ? unusable(address, cause, 'Check its URL: the password, and the settings for TLS.')
      : unavailable(address, cause);
  }

  const { message, code: sqlState = '' } = error;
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
