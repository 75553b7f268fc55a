import { once } from 'node:events';
import http, { type RequestListener, type Server } from 'node:http';
import https from 'node:https';
import type { AddressInfo } from 'node:net';
import { BusError } from '@crewline/protocol';
import type { ListenerPlan } from '../settings/plan-listener.ts';

/** Longer than a proxy's usual minute, so that the proxy is the one to close an idle connection. */
const KEEP_ALIVE_MS = 72_000;
const HEADERS_TIMEOUT_MS = 10_000;
const PROBE_AFTER_MS = 30_000;

export async function listenOnTcp(
  { host, port, tls }: ListenerPlan,
  maxHeaderSize: number,
  onRequest: RequestListener,
): Promise<{ server: Server; url: string }> {
  const options = {
    maxHeaderSize,
    keepAliveTimeout: KEEP_ALIVE_MS,
    headersTimeout: HEADERS_TIMEOUT_MS,
    // Finds a waiter whose machine has gone to sleep.
    keepAlive: true,
    keepAliveInitialDelay: PROBE_AFTER_MS,
  };
  const server = tls ? https.createServer({ ...options, ...tls }, onRequest) : http.createServer(options, onRequest);
  const shown = host.includes(':') ? `[${host}]` : host;
  try {
    await once(server.listen({ host, port, backlog: 4096 }), 'listening');
  } catch (error) {
    const message = `Cannot listen on ${shown}:${port} (${(error as Error).message}). Choose a free port, on an address of this machine.`;
    throw new BusError('listen_failed', message, { cause: (error as NodeJS.ErrnoException).code });
  }
  return { server, url: `${tls ? 'https' : 'http'}://${shown}:${(server.address() as AddressInfo).port}` };
}
