import type { Environment } from '@crewline/home';
import type { Bus, Caller, DaemonStatus, ProjectIdentity } from '@crewline/protocol/wire';
import { busOver } from './core/bus-over.ts';
import { DaemonLink } from './core/daemon-link.ts';
import type { Endpoint, Remote } from './core/endpoint.ts';
import type { Transport } from './core/transport.ts';
import { findEndpoint } from './node/find-endpoint.ts';
import { httpsTransport } from './node/https-transport.ts';
import { SocketTransport } from './node/socket-transport.ts';
import { spawnDaemon, type DaemonCommand } from './node/spawn-daemon.ts';

export interface ClientOptions {
  /** Read for `CREWLINE_HOME`, `CREWLINE_URL` and `CREWLINE_TOKEN`. By default `process.env`. */
  env?: Environment;
  /** Who calls, where a call does not say. By default the operator. */
  caller?: Caller;
  /** With this, a local daemon is started when none runs, and an older one is replaced. */
  daemon?: DaemonCommand;
  /** Calls the bus that `crewline login` chose for this project, if there is one. `CREWLINE_URL` outranks it. */
  project?: ProjectIdentity;
  /** Aborts each call that has no signal of its own. */
  signal?: AbortSignal;
  /** Calls this bus, whatever the environment and the logins say. */
  remote?: Remote;
}

export type Client = Bus & {
  /** The address of its bus, or undefined for the local one. */
  readonly url?: string;
  daemon: {
    /** Never starts one. */
    status(): Promise<DaemonStatus>;
    start(): Promise<DaemonStatus>;
    /** Resolves once it has finished its writes and let go of the home. */
    stop(): Promise<DaemonStatus>;
  };
  /** Closes the idle connections. They never keep a process alive, so this is optional. */
  close(): void;
};

const transports = new Map<string, Transport>();

/** The clients of one bus share their idle connections, so a process that makes a client for each job piles none up. */
function transportTo(endpoint: Endpoint): Transport {
  const key = endpoint.url ? `${endpoint.address} ${endpoint.ca ?? ''}` : endpoint.home.socket;
  const transport = transports.get(key) ?? (endpoint.url ? httpsTransport(endpoint) : new SocketTransport(key));
  transports.set(key, transport);
  return transport;
}

/** The Bus over HTTP. It connects at the first call, and retries by key when the daemon dies under one. */
export function createClient({
  env = process.env,
  caller,
  daemon,
  project,
  remote,
  signal,
}: ClientOptions = {}): Client {
  const endpoint = findEndpoint({ env, project, remote });
  const { home } = endpoint;
  const local = home &&
    daemon && {
      version: daemon.version,
      spawn: () => spawnDaemon(daemon, home, env),
      sandboxAdvice: () => daemon.sandboxAdvice?.(env),
    };
  const link = new DaemonLink(endpoint, transportTo(endpoint), local);
  return Object.assign(busOver(link, { caller, signal }), {
    url: endpoint.url && endpoint.address,
    daemon: { status: () => link.status(), start: () => link.start(), stop: () => link.stop() },
    close: () => link.close(),
  });
}
