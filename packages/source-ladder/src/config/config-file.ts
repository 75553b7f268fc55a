import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { applyEdits, modify } from 'jsonc-parser';
import lockfile from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { isObject } from '../is-object.ts';
import { isLink } from '../paths/check-pointer.ts';
import { SourceError } from '../source-error.ts';

const MAX_BYTES = 4 * 1024 * 1024;
const MAX_LINKS = 40;
const NEW_FILE = JSON.stringify({ schema: 'ellmos.source-resolver.user-config.v1', version: 1, rollen: {} }, null, 2);

/** A lock that a killed process left goes stale well within these tries. */
const LOCKING = { realpath: false, stale: 5000, retries: { retries: 600, factor: 1, minTimeout: 20, randomize: true } };

export interface Config {
  file: string;
  text: string;
  /** As stored, by role. */
  entries: Map<string, unknown>;
}

export function damaged(file: string, fault: string): SourceError {
  return new SourceError('invalid_config', `The configuration ${file} ${fault}. It was left as it is: correct it.`);
}

/** A file that is missing is empty, and reading does not create it. */
export function readConfig(file: string): Config {
  const text = readText(file);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw damaged(file, text.trim() === '' ? 'is empty' : `is not JSON (${(error as Error).message.slice(0, 200)})`);
  }
  if (!isObject(value)) throw damaged(file, 'is not a JSON object');
  const { rollen = {} } = value;
  if (!isObject(rollen)) throw damaged(file, 'has a "rollen" that is not an object');
  return { file, text, entries: new Map(Object.entries(rollen)) };
}

function readText(file: string): string {
  try {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (!stats && isLink(file) && !fs.existsSync(path.dirname(followLinks(file))))
      throw damaged(file, 'is a link into a folder that does not exist');
    if (!stats) return NEW_FILE;
    if (!stats.isFile()) throw damaged(file, 'is not a file');
    if (stats.size > MAX_BYTES) throw damaged(file, `is over ${MAX_BYTES} bytes`);
    // This drops a BOM, which the original tool cannot read.
    return new TextDecoder('utf-8', { fatal: true }).decode(fs.readFileSync(file));
  } catch (error) {
    if (error instanceof SourceError) throw error;
    throw damaged(file, error instanceof TypeError ? 'is not UTF-8' : `cannot be read (${(error as Error).message})`);
  }
}

/** Sets the keys of one role's entry that `change` gives for the file as it is under the lock, and no others. */
export async function updateEntry(
  file: string,
  role: string,
  change: (config: Config) => Record<string, unknown> | undefined,
): Promise<void> {
  // Tried first without the lock, so that a refusal, or nothing to do, leaves no folder behind.
  if (!change(readConfig(file))) return;
  try {
    const target = followLinks(file);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    const release = await lockfile.lock(target, LOCKING);
    try {
      const config = readConfig(file);
      const entry = change(config);
      if (entry) writeFileAtomic.sync(target, withEntry(config, role, entry));
    } finally {
      await release();
    }
  } catch (error) {
    if (error instanceof SourceError) throw error;
    const message = `The configuration ${file} cannot be written (${(error as Error).message}). Nothing was changed.`;
    throw new SourceError('file_unwritable', message, { cause: error });
  }
}

/** The last link may lead to a file that is yet to be made. */
function followLinks(file: string): string {
  let target = file;
  for (let links = 0; links < MAX_LINKS && isLink(target); links++)
    target = path.resolve(fs.realpathSync(path.dirname(target)), fs.readlinkSync(target));
  return target;
}

function withEntry({ file, text, entries }: Config, role: string, keys: Record<string, unknown>): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length };
  const set = (json: string, at: string[], value: unknown): string =>
    applyEdits(json, modify(json, ['rollen', role, ...at], value, { formattingOptions }));

  const before = entries.get(role);
  const edited = isObject(before)
    ? Object.entries(keys).reduce((json, [key, value]) => set(json, [key], value), text)
    : set(text, [], keys);
  const { rollen } = JSON.parse(edited) as { rollen: object };
  if (isDeepStrictEqual(new Map(Object.entries(rollen)).get(role), { ...(isObject(before) && before), ...keys }))
    return edited;
  throw damaged(file, `has a key twice, in or above the entry for ${JSON.stringify(role)}`);
}
