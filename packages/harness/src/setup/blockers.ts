import type { Environment } from '@crewline/home';
import { valueAt } from './fields.ts';

/** A setting of the harness that keeps some or all of Crewline's entries from working. */
export interface Blocker {
  file: string;
  /** Null where the file as a whole has the effect. */
  key: string | null;
  /** Completes a sentence whose subject is the setting. */
  effect: string;
  fix: string;
}

/** Where a harness would be started. */
export interface Workspace {
  folder: string;
  /** The top of the folder's checkout, or the folder itself outside one. */
  root: string;
}

/** Where administrators' settings are looked for. */
export interface System {
  root: string;
  platform: NodeJS.Platform;
}

export const THIS_SYSTEM: System = { root: '/', platform: process.platform };

export interface BlockerContext {
  env: Environment;
  launcher: string;
  workspace: Workspace | undefined;
  system: System;
  /** The harness is about to be started by a runner, so nobody is there to take set-up's remaining steps. */
  isUnattended?: boolean;
  read: (file: string, options?: { isManaged?: boolean }) => SettingsFile;
}

export const HOOKS_OFF = "switches Crewline's hooks off";
export const SERVER_OFF = "switches Crewline's MCP server off";
export const TOOLS_OFF = "keeps some or all of Crewline's tools from the agent";
export const ONLY_LISTED_TOOLS = "switches off each of Crewline's tools that it does not list";

/** One of a harness's settings files. One that is missing reads as empty. */
export class SettingsFile {
  readonly path: string;
  readonly content: unknown;
  readonly #isManaged: boolean;

  constructor(path: string, content: unknown, isManaged: boolean) {
    this.path = path;
    this.content = content;
    this.#isManaged = isManaged;
  }

  get(at: string[]): unknown {
    return valueAt(this.content, at);
  }

  list(at: string[]): unknown[] {
    const value = this.get(at);
    return Array.isArray(value) ? value : [];
  }

  /** `change` is in the imperative and in lower case, such as "set it to true". */
  blocker(at: string[], effect: string, change: string): Blocker {
    const key = at.map((step) => (/^[\w-]+$/.test(step) ? step : JSON.stringify(step))).join('.');
    const fix = this.#isManaged ? `Ask your administrator to ${change}.` : `${capitalized(change)}.`;
    return { file: this.path, key: key || null, effect, fix };
  }
}

/** The file whose value counts, of files that are listed from the weakest to the strongest. */
export function decidingFile(files: SettingsFile[], at: string[]): SettingsFile | undefined {
  return files.findLast((file) => file.get(at) !== undefined);
}

/** The blocker, if the value of this switch that counts is the one that blocks. */
export function switchBlockers(files: SettingsFile[], at: string[], blocking: boolean, effect: string): Blocker[] {
  const file = decidingFile(files, at);
  return file?.get(at) === blocking ? [file.blocker(at, effect, `set it to ${String(!blocking)}`)] : [];
}

/** A blocker for each file whose list has an item that blocks. */
export function listBlockers(
  files: SettingsFile[],
  at: string[],
  blocks: (item: unknown) => boolean,
  effect: string,
): Blocker[] {
  return files.flatMap((file) => {
    const items = file.list(at).filter(blocks);
    const named = items.map((item) => JSON.stringify(item)).join(', ');
    return items.length > 0 ? [file.blocker(at, effect, `remove ${named} from that list`)] : [];
  });
}

function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
