import { createHash } from 'node:crypto';
import { InputFault } from '../input/input-fault.ts';
import { readSmallFile, statIfPresent } from '../input/read-file.ts';
import { messageOf, printable } from '../input/wording.ts';
import { LIMITS } from '../limits.ts';
import { RUNTIMES, type Artifact } from './registry.ts';

const META_KEYS = ['name', 'version', 'runtime', 'artifact_runtime'];

/** Undefined unless both the archive and its hash are there. Throws if they disagree or cannot be read. */
export function readArtifact(stem: string): Artifact | undefined {
  const [path, hashFile] = [`${stem}.mur.zip`, `${stem}.sha256`];
  if (!statIfPresent(path) || !statIfPresent(hashFile)) return undefined;

  const recorded = readText(hashFile)?.trim();
  if (!recorded) throw new Error(`${hashFile} is empty`);
  const runtime = readRuntime(`${stem}.meta.json`);
  const bytes = read(path, LIMITS.archiveBytes);
  if (!bytes) return undefined;

  const sha256 = createHash('sha256').update(bytes).digest('hex');
  if (sha256 !== recorded) {
    throw new Error(`${path} has the hash ${sha256}, but the .sha256 beside it says ${printable(recorded)}`);
  }
  return { bytes, sha256, path, ...(runtime && { runtime }) };
}

function read(file: string, limit: number): Uint8Array | undefined {
  try {
    return readSmallFile(file, limit);
  } catch (error) {
    const problem = error instanceof InputFault ? error.message : `cannot be read: ${messageOf(error)}`;
    throw new Error(`${file} ${problem}`, { cause: error });
  }
}

function readText(file: string): string | undefined {
  const bytes = read(file, LIMITS.sidecarBytes);
  return bytes && new TextDecoder().decode(bytes);
}

function readRuntime(file: string): Artifact['runtime'] {
  const text = readText(file);
  if (text === undefined) return undefined;
  let meta: unknown;
  try {
    meta = propertyOf(JSON.parse(text), 'meta');
  } catch (error) {
    throw new Error(`${file} is not valid JSON`, { cause: error });
  }
  const missing = META_KEYS.find((key) => typeof propertyOf(meta, key) !== 'string');
  if (missing !== undefined) throw new Error(`${file} has no string at meta.${missing}`);
  const runtime = RUNTIMES.find((known) => known === propertyOf(meta, 'runtime'));
  if (!runtime) throw new Error(`${file} has a meta.runtime that is not one of ${RUNTIMES.join(', ')}`);
  return runtime;
}

function propertyOf(value: unknown, key: string): unknown {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>)[key] : undefined;
}
