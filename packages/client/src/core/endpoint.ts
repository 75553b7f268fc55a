import type { Home } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';

export interface Remote {
  /** `https://` or `http://`, with a path if a proxy serves the bus under one. */
  url: string;
  token?: string;
  /** The certificates to trust, as PEM, in place of the system's. */
  ca?: string;
}

export interface RemoteEndpoint {
  home?: undefined;
  url: URL;
  /** The URL in its one spelling, by which a login is known. */
  address: string;
  token: string | undefined;
  ca: string | undefined;
  chosenBy: 'program' | 'variable' | 'login';
  /** Where the token is a login's: what that login holds by now. */
  storedToken?: () => string | undefined;
}

/** Where the daemon is. A client with a URL never falls back to the local home. */
export type Endpoint = RemoteEndpoint | { home: Home; url?: undefined; token: string | undefined };

export function remoteEndpoint({ url, token, ca }: Remote): RemoteEndpoint {
  const parsed = parseUrl(url, 'The address is no URL. Give one that starts with https:// or http://.');
  return { ...parsed, token: checkToken(token, 'The token'), ca, chosenBy: 'program' };
}

export function parseUrl(text: string, refusal: string): { url: URL; address: string } {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') throw new BusError('invalid_input', refusal);
  return { url, address: url.origin + url.pathname.replace(/\/+$/, '') };
}

export function checkToken(given: string | undefined, what: string): string | undefined {
  const token = given?.trim() ?? '';
  if (token === '') return undefined;
  if (/^[!-~]+$/.test(token)) return token;
  throw new BusError('invalid_input', `${what} holds characters that no token has. Copy the token again.`);
}
