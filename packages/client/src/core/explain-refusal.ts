import { BusError } from '@crewline/protocol/wire';
import type { Endpoint, RemoteEndpoint } from './endpoint.ts';
import { explainSocketError } from './explain-socket-error.ts';
import { errorIn } from './read-answer.ts';
import type { HttpResponse } from './transport.ts';

/** The cause of a failure in which a proxy answered for a daemon that it had lost. */
export const BAD_GATEWAY = 'EBADGATEWAY';

/** The cause of a failure in which a stream held something other than a daemon's events. */
export const GARBLED = 'EBADMSG';

/** Says what an answer other than success means. */
export function explainRefusal(endpoint: Endpoint, { status, retryAfter, body }: HttpResponse): BusError {
  const error = errorIn(body);
  const where = endpoint.home ? endpoint.home.socket : endpoint.address;
  if (status === 429) {
    const message = error?.message ?? `The bus at ${where} takes no more calls for now. Try again later.`;
    const details = error?.details ?? {};
    return new BusError('rate_limited', message, { ...details, retryAfter: retryAfter ?? details.retryAfter ?? 1 });
  }
  if (error) return BusError.fromJSON({ error });

  const cause = [502, 503, 504].includes(status)
    ? Object.assign(new Error(`its proxy answered HTTP ${status}`), { code: BAD_GATEWAY })
    : new Error(`it answered HTTP ${status}, but not as Crewline does`);
  return explainSocketError(endpoint, cause);
}

/** A remote daemon cannot know where the token came from, or that what it lacks exists in a later version. */
export function inRemoteTerms(endpoint: RemoteEndpoint, error: BusError, hasOwnToken: boolean): BusError {
  const { address, url, storedToken } = endpoint;
  const { code, details } = error;
  const reworded = (message: string): BusError => new BusError(code, message, { ...details, where: address });
  const upgrade = 'is older than this client. Ask its operator to upgrade the daemon.';

  if (code === 'invalid_token' && storedToken && !hasOwnToken) {
    return reworded(
      `The bus at ${address} no longer takes the token of your login: it is revoked or has expired. Ask its operator for a new one, and run: crewline login ${address}`,
    );
  }
  if (code === 'unknown_route') {
    const doubt = url.pathname === '/' ? 'So it' : `Unless the path ${url.pathname} is a mistake, it`;
    return reworded(`The daemon at ${address} does not know this call. ${doubt} ${upgrade}`);
  }
  if (code === 'invalid_input' && 'fields' in details)
    return reworded(`${error.message} Unless you misspelt it, the daemon at ${address} ${upgrade}`);
  return error;
}
