import type { Environment } from '@crewline/home';
import {
  isStream,
  routes,
  type Bus,
  type Caller,
  type CallName,
  type CallOptions,
  type DaemonStatus,
  type ProjectIdentity,
  type StreamName,
} from '@crewline/protocol/wire';
import { call } from './calls/call.ts';
import { follow } from './calls/follow.ts';
import { DaemonLink } from './daemon/daemon-link.ts';
import { findEndpoint, type Remote } from './daemon/endpoint.ts';
import type { DaemonCommand } from './daemon/spawn-daemon.ts';

export interface ClientOptions {
  /** Read for `CREWLINE_HOME`, `CREWLINE_URL` and `CREWLINE_TOKEN`. By default `process.env`. */
  env?: Environment;
  /** Who calls, where a call does not say. By default the operator. */
  caller?: Caller;
  /** With this, a local daemon is started when none runs, and an older one is replaced. */
  daemon?: DaemonCommand;
  /** Calls the bus that `crewline login` chose for this project, if there is one. `CREWLINE_URL` outranks it. */
  project?: ProjectIdentity;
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

/** The Bus over HTTP. It connects at the first call, and retries by key when the daemon dies under one. */
export function createClient({ env = process.env, caller, daemon, project, remote }: ClientOptions = {}): Client {
  const endpoint = findEndpoint({ env, project, remote });
  const link = new DaemonLink(endpoint, env, daemon);
  const methods = (Object.keys(routes) as (keyof Bus)[]).map((name) => [
    name,
    (input: Record<string, unknown>, options?: CallOptions) => {
      const withCaller = { ...options, caller: options?.caller ?? caller };
      return isStream(name)
        ? follow(link, name as StreamName, input, withCaller)
        : call(link, name as CallName, input, withCaller);
    },
  ]);
  return {
    ...(Object.fromEntries(methods) as Bus),
    url: endpoint.url && endpoint.address,
    daemon: { status: () => link.status(), start: () => link.start(), stop: () => link.stop() },
    close: () => link.close(),
  };
}
