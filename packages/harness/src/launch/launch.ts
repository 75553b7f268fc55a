import type { Environment } from '@crewline/home';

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
}

/** How to start a harness as a crew's member. */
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
}
