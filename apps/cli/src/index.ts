import { ownDaemon } from './installation.ts';

/**
 * How to start the daemon of this package, for `createClient({ daemon })` of `@crewline/client`.
 * The type is spelled out because this package does not depend on that one.
 */
export const daemon: { command: readonly [program: string, ...args: string[]]; version: string } = ownDaemon();
