import type { Field } from '../input/field.ts';
import { InputFault } from '../input/input-fault.ts';
import { parseYaml } from '../input/parse-yaml.ts';
import { LIMITS } from '../limits.ts';
import { RUNTIMES } from '../store/registry.ts';
import { requiresAuthentication } from './authentication.ts';
import { ManifestError, type Manifest } from './manifest.ts';
import { runBlockOf } from './run-block.ts';

export const MANIFEST_FILE = 'murmur.yaml';

export interface ManifestOptions {
  /** Names that `crewline.harness` may have besides claude, codex, gemini and cursor. */
  harnesses?: readonly string[];
}

/** Throws a `ManifestError`. Fields that Crewline does not use are not checked. */
export function parseManifest(input: Uint8Array | string, options?: ManifestOptions): Manifest {
  return inspectManifest(input, options).manifest;
}

/** `isNative` is undefined if the manifest does not settle it. */
export function inspectManifest(
  input: Uint8Array | string,
  { harnesses = [] }: ManifestOptions = {},
): { manifest: Manifest; isNative: boolean | undefined } {
  try {
    const root = parseYaml(input, LIMITS.manifestBytes);
    return { manifest: manifestOf(root, harnesses), isNative: declaresNative(root) };
  } catch (error) {
    throw error instanceof InputFault ? new ManifestError(error.describe(MANIFEST_FILE)) : error;
  }
}

function manifestOf(root: Field, harnesses: readonly string[]): Manifest {
  const run = root.find('crewline');
  return {
    name: root.get('name').nonBlankText(),
    version: root.get('version').nonBlankText(),
    servesPeers: root.find('exports', 'peer_tasks')?.get('accept').boolean() ?? false,
    requiresAuthentication: requiresAuthentication(root),
    taskAcceptance: root.find('lifecycle', 'task_acceptance')?.oneOf(['none', 'single', 'queue']) ?? 'single',
    queueDepth: root.find('lifecycle', 'queue_depth')?.wholeNumber() ?? 1,
    ...(run && { crewline: runBlockOf(run, harnesses) }),
  };
}

function declaresNative(root: Field): boolean | undefined {
  if (['name', 'version', 'runtime'].some((key) => typeof root.get(key).scalar !== 'string')) return undefined;
  const execution = root.find('execution');
  if (!execution) return root.get('runtime').scalar === 'tool' && root.get('implementation').scalar === 'native';
  return RUNTIMES.some((runtime) => runtime === execution.scalar) ? execution.scalar === 'native' : undefined;
}
