import path from 'node:path';
import type { DaemonCommand } from '@crewline/client';
import { sandboxAdvice, sandboxingHarness } from '@crewline/harness';
import type { Installation } from '@crewline/harness/setup';
import manifest from '../package.json' with { type: 'json' };

export const VERSION: string = manifest.version;

/** Such as `20.19`. */
export const OLDEST_NODE: string = manifest.engines.node.replace('>=', '');

/** A file beside the built CLI. */
export function bundlePath(name: string): string {
  return path.join(import.meta.dirname, name);
}

/** Runs this same build, on this same Node, whatever the PATH. */
export function ownCommand(...args: string[]): [string, ...string[]] {
  return [process.execPath, bundlePath('crewline.cjs'), ...args];
}

export function ownInstallation(): Installation {
  return { node: process.execPath, script: bundlePath('crewline.cjs') };
}

export function ownDaemon(): DaemonCommand {
  return {
    command: ownCommand('daemon', 'run', '--json'),
    version: VERSION,
    sandboxAdvice(env) {
      const harness = sandboxingHarness(env);
      return harness && sandboxAdvice(harness);
    },
  };
}
