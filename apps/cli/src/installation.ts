import path from 'node:path';
import manifest from '../package.json' with { type: 'json' };

export const VERSION: string = manifest.version;

/** A file beside the built CLI. */
export function bundlePath(name: string): string {
  return path.join(import.meta.dirname, name);
}

/** Runs this same build, on this same Node, whatever the PATH. */
export function ownCommand(...args: string[]): [string, ...string[]] {
  return [process.execPath, bundlePath('crewline.cjs'), ...args];
}
