export { createClient, type Client, type ClientOptions } from './create-client.ts';
export type { Remote } from './daemon/endpoint.ts';
export type { DaemonCommand } from './daemon/spawn-daemon.ts';
