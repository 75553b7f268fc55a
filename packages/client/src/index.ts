export { createClient, type Client, type ClientOptions } from './create-client.ts';
export type { Remote } from './core/endpoint.ts';
export type { DaemonCommand } from './node/spawn-daemon.ts';
