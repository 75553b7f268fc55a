import { API_REVISION, BusError, HEADERS, OLDEST_SERVED_REVISION } from '@crewline/protocol';
import type { FastifyRequest } from 'fastify';

/** Says which side to upgrade. A request that names no revision, as one from curl, is served. */
export function checkRevision({ headers }: FastifyRequest, version: string): void {
  const header = headers[HEADERS.revision];
  if (header === undefined) return;
  if (!/^\d{1,9}$/.test(String(header)))
    throw new BusError('invalid_input', `The ${HEADERS.revision} header must be a whole number. Or leave it out.`);

  const revision = Number(header);
  const details = { revision, oldest: OLDEST_SERVED_REVISION, newest: API_REVISION, version };
  if (revision < OLDEST_SERVED_REVISION) {
    const message = `This client is too old for the daemon (version ${version}). Upgrade Crewline on this machine.`;
    throw new BusError('client_outdated', message, details);
  }
  if (revision > API_REVISION) {
    const message = `The daemon (version ${version}) is too old for this client. Ask its operator to upgrade the daemon.`;
    throw new BusError('daemon_outdated', message, details);
  }
}
