import type * as z from 'zod';
import type { operations } from './operations/index.ts';
import type { Caller } from './wire/caller.ts';
import type { routes } from './wire/routes.ts';

export type OperationName = keyof typeof routes;
export type StreamName = {
  [N in OperationName]: (typeof routes)[N] extends { stream: true } ? N : never;
}[OperationName];
export type CallName = Exclude<OperationName, StreamName>;

export type Input<N extends OperationName> = z.input<(typeof operations)[N]['input']>;
/** An input after validation, with its defaults filled in. */
export type ParsedInput<N extends OperationName> = z.output<(typeof operations)[N]['input']>;
export type Output<N extends OperationName> = z.output<(typeof operations)[N]['output']>;

export interface CallOptions {
  caller?: Caller;
  /** Repeating a write with the same key gives back its first outcome. */
  key?: string;
  signal?: AbortSignal;
  /** For the daemon: awaited before an answer of about this many bytes is loaded. */
  makeRoom?: (bytes: number) => Promise<void>;
  /** For a stream over HTTP: told when it has its daemon, and when it has lost it and is trying again. */
  onLink?: (isUp: boolean) => void;
}

/** Everything that the bus does. The rules implement it over a store, and the client over HTTP. */
export type Bus = {
  [N in CallName]: (input: Input<N>, options?: CallOptions) => Promise<Output<N>>;
} & {
  [N in StreamName]: (input: Input<N>, options?: CallOptions) => AsyncIterable<Output<N>>;
};
