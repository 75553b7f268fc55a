import path from 'node:path';
import type { Field } from '../input/field.ts';
import { InputFault } from '../input/input-fault.ts';
import { parseYaml } from '../input/parse-yaml.ts';
import { readSmallFile } from '../input/read-file.ts';
import { messageOf } from '../input/wording.ts';
import { LIMITS } from '../limits.ts';
import { LockError, type Lock, type LockEntry } from './lock.ts';

const FILE = 'murmur.lock';

/** Throws a `LockError`. */
export function parseLock(input: Uint8Array | string): Lock {
  try {
    return lockOf(input);
  } catch (error) {
    throw error instanceof InputFault ? new LockError('E-RUN-003', error.describe(FILE)) : error;
  }
}

/** Undefined if the project has no lock. Throws a `LockError`. */
export function readLock(projectDir: string): Lock | undefined {
  const file = path.join(projectDir, FILE);
  try {
    const bytes = readSmallFile(file, LIMITS.lockBytes);
    return bytes && lockOf(bytes);
  } catch (error) {
    if (error instanceof InputFault) throw new LockError('E-RUN-003', error.describe(FILE), file);
    throw new LockError('E-IO-003', `${file} cannot be read: ${messageOf(error)}.`, file);
  }
}

function lockOf(input: Uint8Array | string): Lock {
  const root = parseYaml(input, LIMITS.lockBytes);
  const field = root.get('lock_version');
  const version = field.wholeNumber('the integer 2');
  if (version !== 2) throw field.fault(`is ${version}, but only version 2 can be read`);
  return { artifacts: root.get('artifacts').list().map(entryOf) };
}

function entryOf(entry: Field): LockEntry {
  return {
    name: entry.get('name').nonBlankText(),
    resolvedVersion: entry.get('resolved_version').nonBlankText(),
    sha256: hashesOf(entry.get('sha256')),
    ...originOf(entry),
  };
}

function hashesOf(field: Field): LockEntry['sha256'] {
  const [any, platforms] = [field.find('any'), field.find('platforms')];
  if (any && !platforms) return { any: any.nonBlankText() };
  if (any || !platforms) throw field.fault('must have either `any` or `platforms`, and not both');

  const tags = platforms.keys();
  if (tags.length === 0) throw platforms.fault('is empty; it must give a hash for at least one platform');
  if (tags.some((tag) => tag.trim() === '')) throw platforms.fault('has a blank platform');
  return { platforms: Object.fromEntries(tags.map((tag) => [tag, platforms.get(tag).nonBlankText()])) };
}

function originOf(entry: Field): Pick<LockEntry, 'origin' | 'session'> {
  const origin = entry.find('origin')?.oneOf(['operator', 'runtime']);
  const session = entry.get('session');
  if (origin === 'runtime') return { origin, session: session.nonBlankText() };
  if (session.ifPresent()) throw session.fault('is allowed only with `origin: runtime`');
  return origin ? { origin } : {};
}
