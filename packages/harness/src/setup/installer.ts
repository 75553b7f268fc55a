import type { Environment } from '@crewline/home';
import type { Blocker, BlockerContext } from './blockers.ts';

export type Fields = Record<string, unknown>;

/** An MCP server's entry, and the keys that lead to it. */
export interface Server {
  at: string[];
  fields: Fields & { command: string };
}

export interface Hook {
  event: string;
  /** The tools that it is for. */
  matcher?: string;
  fields: Fields & { command: string };
}

export interface JsonFile {
  format: 'json';
  path: string;
  server?: Server;
  hooks?: {
    /** Whether an event lists groups, each with `hooks` of its own, or the hooks themselves. */
    areGrouped: boolean;
    entries: Hook[];
    /** Keys at the top of the file without which the harness reads no hooks. */
    required?: Fields;
  };
  /** A list of what may run unasked, and the item in it that stands for Crewline's tools. */
  approval?: { at: string[]; item: string };
}

export interface TomlFile {
  format: 'toml';
  path: string;
  server: Server;
  /** Lists in the server's table that the user may add to. */
  openLists: string[];
}

/** A JavaScript file that is wholly Crewline's, for a harness that loads plugins from a folder. */
export interface PluginFile {
  format: 'plugin';
  path: string;
  /** It is built from `plugin/ENTRY.entry.ts` in the harness's folder. */
  entry: string;
}

/** A file of the user's, to which set-up adds entries. */
export type ConfigFile = JsonFile | TomlFile;

/** How set-up connects one coding agent. */
export interface Installer {
  /** Its names on the PATH. */
  programs: string[];
  folder: (env: Environment) => string;
  files: (env: Environment, launcher: string) => (ConfigFile | PluginFile)[];
  /** The harness's own settings, in every scope, that keep those entries from working. */
  blockers: (context: BlockerContext) => Blocker[];
  /** What only the user can do before a hook can fire. */
  steps: string[];
  /** What to tell the user when somebody else's hook has a new position. */
  afterMovingHooks?: string;
}
