import { locateHome, loginFor, readLogins, type Environment, type Home, type Login } from '@crewline/home';
import { BusError, LOCAL_TOKEN_PREFIX, quote, toBusError, type ProjectIdentity } from '@crewline/protocol/wire';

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

interface Choice {
  env: Environment;
  project: ProjectIdentity | undefined;
  remote: Remote | undefined;
}

export function findEndpoint({ env, project, remote }: Choice): Endpoint {
  if (remote) {
    const url = parseUrl(remote.url, 'The address is no URL. Give one that starts with https:// or http://.');
    return { ...url, token: checkToken(remote.token, 'The token'), ca: remote.ca, chosenBy: 'program' };
  }
  const token = checkToken(env.CREWLINE_TOKEN, 'CREWLINE_TOKEN');
  return namingHomeErrors(() =>
    env.CREWLINE_URL ? byVariable(env.CREWLINE_URL, env, token) : byProject(project, env, token),
  );
}

/** A login to the same address lends its certificates, and its token where there is no other. */
function byVariable(given: string, env: Environment, token: string | undefined): Endpoint {
  const url = parseUrl(given, `CREWLINE_URL is ${quote(given)}. Give an http:// or https:// address, or unset it.`);
  const login = loginsIfReadable(env).find((stored) => stored.url === url.address);
  return login
    ? { ...atLogin(login, env, token), chosenBy: 'variable' }
    : { ...url, token, ca: undefined, chosenBy: 'variable' };
}

function byProject(project: ProjectIdentity | undefined, env: Environment, given: string | undefined): Endpoint {
  const home = locateHome(env);
  if (given?.startsWith(LOCAL_TOKEN_PREFIX) || (!project && given === undefined)) return { home, token: given };

  const logins = project ? readLogins(home) : loginsIfReadable(env);
  // One that is still exported from logging in belongs to its own bus, and must reach no other.
  const token = logins.some((stored) => stored.token === given) ? undefined : given;
  const login = project && loginFor(logins, project);
  return login ? atLogin(login, env, token) : { home, token };
}

function atLogin(login: Login, env: Environment, token: string | undefined): RemoteEndpoint {
  const at = { url: new URL(login.url), address: login.url, ca: login.ca, chosenBy: 'login' } as const;
  if (token !== undefined) return { ...at, token };
  const storedToken = (): string | undefined => loginsIfReadable(env).find(({ url }) => url === login.url)?.token;
  return { ...at, token: login.token, storedToken };
}

/** For where the logins do not decide which bus is meant. */
function loginsIfReadable(env: Environment): Login[] {
  try {
    return readLogins(locateHome(env));
  } catch {
    return [];
  }
}

function parseUrl(text: string, refusal: string): { url: URL; address: string } {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') throw new BusError('invalid_input', refusal);
  return { url, address: url.origin + url.pathname.replace(/\/+$/, '') };
}

function checkToken(given: string | undefined, what: string): string | undefined {
  const token = given?.trim() ?? '';
  if (token === '') return undefined;
  if (/^[!-~]+$/.test(token)) return token;
  throw new BusError('invalid_input', `${what} holds characters that no token has. Copy the token again.`);
}

function namingHomeErrors<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw toBusError(error);
  }
}
