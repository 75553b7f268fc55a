import net from 'node:net';
import { locateHome, type Home } from '@crewline/home';
import { BusError, quote, toBusError } from '@crewline/protocol/wire';
import { connected } from '../http/transport.ts';

/** Where the daemon is. A client with a URL never falls back to the local home. */
export type Endpoint = { token: string | undefined } & (
  { home: Home; url?: undefined } | { home?: undefined; url: URL }
);

export function findEndpoint(env: Record<string, string | undefined>): Endpoint {
  const token = env.CREWLINE_TOKEN?.trim() === '' ? undefined : env.CREWLINE_TOKEN?.trim();
  if (token !== undefined && !/^[!-~]+$/.test(token)) {
    throw new BusError('invalid_input', 'CREWLINE_TOKEN holds characters that no token has. Copy the token again.');
  }
  if (!env.CREWLINE_URL) return { token, home: namingHomeErrors(() => locateHome(env)) };

  const url = URL.canParse(env.CREWLINE_URL) ? new URL(env.CREWLINE_URL) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new BusError(
      'invalid_input',
      `CREWLINE_URL is ${quote(env.CREWLINE_URL)}. Give an http:// or https:// address, or unset it.`,
    );
  }
  return { token, url };
}

export function namingHomeErrors<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw toBusError(error);
  }
}

export async function connectTo({ home, url }: Endpoint): Promise<net.Socket> {
  if (home) return connected(net.connect(home.socket));
  const host = url.hostname.replace(/^\[|\]$/g, '');
  if (url.protocol === 'http:') return connected(net.connect({ host, port: Number(url.port || 80), noDelay: true }));
  const tls = await import('node:tls');
  const servername = net.isIP(host) ? undefined : host;
  return connected(tls.connect({ host, port: Number(url.port || 443), servername }).setNoDelay());
}

/** Says what a socket's error means for this endpoint. */
export function explainSocketError({ home, url }: Endpoint, cause: NodeJS.ErrnoException): BusError {
  const where = home ? home.socket : url.origin;
  const fail = (code: BusError['code'], message: string): BusError =>
    new BusError(code, message, { where, cause: cause.code }, { cause });

  if (cause.code === 'EPERM' || cause.code === 'EACCES') {
    const suspects = cause.code === 'EPERM' ? 'A sandbox' : "A sandbox, or the home's permissions,";
    return fail(
      'sandbox_denied',
      `${suspects} refused the connection to ${where} (${cause.code}). Use Crewline's MCP tools, which run outside the sandbox, or allow that socket.`,
    );
  }
  if (cause.code === 'ETIMEDOUT') {
    return fail(
      'daemon_unresponsive',
      `The daemon at ${where} does not answer. It may be frozen: look at its log, and end its process.`,
    );
  }
  if (home && ['ENOENT', 'ENOTDIR', 'ENOTSOCK', 'ECONNREFUSED'].includes(cause.code ?? '')) {
    return fail('daemon_not_running', `No daemon is listening at ${where}. Start one with: crewline daemon start`);
  }
  const nextStep = home ? `Look at ${home.log}.` : 'Check CREWLINE_URL and that the daemon runs.';
  return fail('daemon_unreachable', `The daemon at ${where} cannot be reached (${cause.message}). ${nextStep}`);
}
