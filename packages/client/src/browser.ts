import { routes, type Bus, type Caller } from '@crewline/protocol/wire';
import { busOver } from './core/bus-over.ts';
import { DaemonLink } from './core/daemon-link.ts';
import { remoteEndpoint } from './core/endpoint.ts';
import { remoteTransport, type Send } from './core/remote-transport.ts';
import { connectionError } from './core/transport.ts';

export interface BrowserClientOptions {
  /** `https://` or `http://`, with a path if a proxy serves the bus under one. */
  url: string;
  token?: string;
  /** Who calls, where a call does not say. By default the holder of the token. */
  caller?: Caller;
}

/** The Bus over `fetch`, with the same retries and reconnecting streams as in Node. */
export function createBrowserClient({ url, token, caller }: BrowserClientOptions): Bus {
  const endpoint = remoteEndpoint({ url, token });
  const transport = remoteTransport(sendWithFetch(endpoint.url.origin), () => undefined);
  return busOver(new DaemonLink(endpoint, transport), { caller });
}

function sendWithFetch(origin: string): Send {
  // A browser does not say why a request failed, so each may have reached the daemon and is retried under its key.
  const asLost = (): Promise<never> => Promise.reject(connectionError('ECONNRESET'));
  return async ({ method, path, headers, body }, signal) => {
    const response = await fetch(origin + path, { method, headers, body, signal, redirect: 'manual' }).catch(asLost);
    const reader = (response.body as ReadableStream<Uint8Array> | null)?.getReader();
    return {
      status: response.status,
      retryAfter: response.headers.get('retry-after'),
      // A page cannot see how a body is framed. The journal has no end, so there a close is always a cut.
      endsAtClose: path.includes(routes.events.path),
      read: async () => (await reader?.read().catch(asLost))?.value,
    };
  };
}
