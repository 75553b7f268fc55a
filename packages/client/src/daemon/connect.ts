import net from 'node:net';
import { connected } from '../http/transport.ts';
import type { Endpoint } from './endpoint.ts';

/** The cause of a failure in which the server's certificate was the fault, whatever OpenSSL calls it. */
export const UNTRUSTED = 'EUNTRUSTED';

export async function connectTo(endpoint: Endpoint, signal: AbortSignal | undefined): Promise<net.Socket> {
  if (endpoint.home) return connected(net.connect(endpoint.home.socket), signal);
  const { url, ca } = endpoint;
  const host = url.hostname.replace(/^\[|\]$/g, '');
  if (url.protocol === 'http:')
    return connected(net.connect({ host, port: Number(url.port || 80), noDelay: true }), signal);

  const tls = await import('node:tls');
  const servername = net.isIP(host) ? undefined : host;
  const socket = tls.connect({ host, port: Number(url.port || 443), servername, ca }).setNoDelay();
  // No token is written before the server has proved who it is.
  return connected(socket, signal, 'secureConnect').catch((error: unknown) => {
    const isUntrusted = Boolean(socket.authorizationError);
    throw isUntrusted ? Object.assign(new Error((error as Error).message), { code: UNTRUSTED }) : error;
  });
}
