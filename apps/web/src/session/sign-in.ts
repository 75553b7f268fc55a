import { createBrowserClient } from '@crewline/client/browser';
import { isBusError, SIGN_IN_ADDRESS, type Bus } from '@crewline/protocol/wire';
import { randomHex, readStored, store } from './storage.ts';

export interface Session {
  bus: Bus;
  token: string;
  viewer: string;
}

const SYSTEMS = { iPhone: /iPhone/, iPad: /iPad/, Android: /Android/, Mac: /Mac/, Windows: /Windows/, Linux: /Linux/ };
const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };

const busWith = (token: string): Bus => createBrowserClient({ url: location.origin + location.pathname, token });

function deviceName(): string {
  const match = (names: Record<string, RegExp>): string | undefined =>
    Object.entries(names).find(([, pattern]) => pattern.test(navigator.userAgent))?.[0];
  return [match(BROWSERS) ?? 'A browser', match(SYSTEMS)].filter(Boolean).join(' on ');
}

export function codeIn(link: string): string | undefined {
  return link.trim().split(SIGN_IN_ADDRESS)[1];
}

/** Takes the code out of the address bar and out of the tab's history. */
export function takeCode(): string | undefined {
  const code = codeIn(location.hash);
  if (code !== undefined) location.replace('#/needs');
  return code;
}

/** Undefined if the bus does not know the token. */
async function sessionWith(token: string): Promise<Session | undefined> {
  const bus = busWith(token);
  try {
    return { bus, token, viewer: (await bus.whoami({})).agent.alias };
  } catch (error) {
    if (isBusError(error, 'invalid_token')) return undefined;
    throw error;
  }
}

export async function resumeSession(): Promise<Session | undefined> {
  const token = readStored('token');
  return token === undefined ? undefined : sessionWith(token);
}

const tokensByCode = new Map<string, string>();

/** Undefined if the link has been used or has expired. */
export async function signInWith(code: string): Promise<Session | undefined> {
  // The browser makes its own token, so that a lost answer does not lose the sign-in.
  const token = tokensByCode.get(code) ?? `crewline_${randomHex(32)}`;
  tokensByCode.set(code, token);
  await busWith(code)
    .signIn({ token, name: deviceName(), replaces: readStored('token') })
    .catch((error: unknown) => {
      if (!isBusError(error, 'invalid_token')) throw error;
    });
  const session = await sessionWith(token);
  tokensByCode.delete(code);
  if (session) store('token', token);
  return session;
}
