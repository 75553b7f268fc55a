import {
  isStream,
  routes,
  type Bus,
  type Caller,
  type CallName,
  type CallOptions,
  type DaemonStatus,
  type StreamName,
} from '@crewline/protocol/wire';
import { call } from './calls/call.ts';
import { follow } from './calls/follow.ts';
import { DaemonLink } from './daemon/daemon-link.ts';
import { findEndpoint } from './daemon/endpoint.ts';
import type { DaemonCommand } from './daemon/spawn-daemon.ts';

export interface ClientOptions {
  /** Read for `CREWLINE_HOME`, `CREWLINE_URL` and `CREWLINE_TOKEN`. By default `process.env`. */
  env?: Record<string, string | undefined>;
  /** Who calls, where a call does not say. By default the operator. */
  caller?: Caller;
  /** With this, a local daemon is started when none runs, and an older one is replaced. */
  daemon?: DaemonCommand;
}

export type Client = Bus & {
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
export function createClient({ env = process.env, caller, daemon }: ClientOptions = {}): Client {
  const link = new DaemonLink(findEndpoint(env), env, daemon);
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
    daemon: { status: () => link.status(), start: () => link.start(), stop: () => link.stop() },
    close: () => link.close(),
  };
}
