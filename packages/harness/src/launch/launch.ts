import type { Environment } from '@crewline/home';
import type { BlockerContext } from '../setup/blockers.ts';

export interface LaunchRequest {
  /** One headless turn that exits, or the interactive interface with a first prompt. */
  mode: 'turn' | 'window';
  prompt: string;
  /** The capsule's own flags, such as a model or a permission mode. */
  args: readonly string[];
  /** The absolute path of an executable `crewline`. Hooks are merged with set-up's only if it is the same path. */
  launcher: string;
  /** The member's private folder. */
  scratch: string;
  env: Environment;
  /** For an agent of `spawn` or `run`. A crew's member has only its capsule's flags, and forgets each turn. */
  worker?: Worker;
}

export interface Worker {
  /** The folder in which it may edit. */
  folder: string;
  /** The folder in which the person started it. */
  checkout: string;
  /** Reads the harness's own settings. It is passed in, since every hook loads this code and none may load a parser. */
  readSettings: BlockerContext['read'];
  /** The project's check, which it may run. */
  check: string | undefined;
  /** The one to resume. */
  conversation: string | undefined;
}

/** What a headless turn's output says of it. */
export interface TurnReport {
  conversation?: string;
  /** The conversation that was to be resumed does not exist. */
  isLost?: boolean;
  /** The calls that it had no permission for. */
  denied?: string[];
  lastWords?: string;
}

/** How to start a harness as a crew's member or a worker. */
export interface Launch {
  /** Starts with the bare name of the program. */
  command: string[];
  /** To add to the member's environment. */
  env: Record<string, string>;
  /** For standard input. */
  input?: string;
  /** To write first, by absolute path within the scratch folder. */
  files: Record<string, string>;
  /** Whether the member has Crewline's tools only after `crewline setup`. */
  needsSetup: boolean;
  /** What a worker may do beyond the person's own settings, in words. */
  grants?: string[];
  /** What the person should know before it starts. */
  warning?: string;
  /** Why the harness would not work at all, and the next step. */
  refusal?: string;
  /** The id that a new conversation is given, where the harness lets one be chosen. */
  conversation?: string;
  readTurn?: (output: string) => TurnReport;
}
