import { locateHome, loginFor, readLogins, type Environment, type Login } from '@crewline/home';
import { LOCAL_TOKEN_PREFIX, quote, toBusError, type ProjectIdentity } from '@crewline/protocol/wire';
import {
  checkToken,
  parseUrl,
  remoteEndpoint,
  type Endpoint,
  type Remote,
  type RemoteEndpoint,
} from '../core/endpoint.ts';

interface Choice {
  env: Environment;
  project: ProjectIdentity | undefined;
  remote: Remote | undefined;
}

export function findEndpoint({ env, project, remote }: Choice): Endpoint {
  if (remote) return remoteEndpoint(remote);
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

function namingHomeErrors<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw toBusError(error);
  }
}
