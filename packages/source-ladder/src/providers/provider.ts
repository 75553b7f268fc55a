import type { Finding } from '../resolution.ts';
import type { ProgramOutcome } from './run-program.ts';

export interface AdapterRequest {
  role: string;
  scope: string | undefined;
  query: string | undefined;
  env: Record<string, string | undefined>;
  /** Makes a path absolute, and fills in `<HOME>` and `~`. */
  expand: (path: string) => string;
  /** Runs a program from the PATH without a shell, within the time limit and the cap on output. */
  run: (
    command: readonly [program: string, ...args: string[]],
    options?: { cwd?: string; env?: Record<string, string> },
  ) => Promise<ProgramOutcome>;
}

/** Whatever it answers ends the ladder. If it throws, that is an `adapter_error`. */
export type Adapter = (request: AdapterRequest) => Promise<Finding>;

/** One way in which a role may be found without the user's help. Paths may hold `<HOME>` or `~`. */
export type Provider = {
  role: string;
  id: string;
  /** For whoever uses the source. */
  note?: string;
} & (
  | /** A file in a module's folder. The folder without the file is a finding of its own. */
    { kind: 'module'; folder: string; target: string }
    /** The first of these that exists. */
  | { kind: 'paths'; paths: readonly string[] }
  /** A program on the PATH, which is not run. */
  | { kind: 'command'; command: string }
  | { kind: 'adapter'; adapter: Adapter }
);

/** What it offers is only ever proposed. */
export type ForeignProvider = (
  role: string,
  query: string | undefined,
) => ForeignHit | undefined | Promise<ForeignHit | undefined>;

interface ForeignHit {
  path: string;
  originNote?: string;
}
