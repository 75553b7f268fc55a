import { fileURLToPath } from 'node:url';
import { isObject } from '../is-object.ts';
import type { LadderOptions } from '../ladder-context.ts';
import { checkPointer, type PointerCheck } from '../paths/check-pointer.ts';
import type { Source } from '../resolution.ts';
import { damaged, type Config } from './config-file.ts';
import { fromOriginalOrigin } from './origins.ts';

/** A source that the user has confirmed. */
export interface Override {
  role: string;
  active: boolean;
  source: Source;
  confirmedAt: string;
  confirmedBy: string;
  origin: string;
}

const PROGRAM_KEYS = ['resolved_path', 'resolvedPath'];
/** The keys under which a source says where it is, the most exact first. */
const PATH_KEYS = ['pfad', 'path', 'target', ...PROGRAM_KEYS, 'module_path', 'modulePath'];

/** Only the entry that is asked for has to be sound. */
export function overrideIn({ file, entries }: Config, role: string): Override | undefined {
  const entry = entries.get(role);
  if (entry === undefined) return undefined;
  const fault = (what: string): Error => damaged(file, `has an entry for ${JSON.stringify(role)} ${what}`);
  if (!isObject(entry)) throw fault('that is not an object');

  const { rolle, aktiv = true, quelle = {} } = entry;
  if (typeof rolle !== 'string') throw fault('without a "rolle"');
  if (typeof aktiv !== 'boolean') throw fault('whose "aktiv" is neither true nor false, without quotes');
  if (!isObject(quelle)) throw fault('whose "quelle" is not an object');
  const text = (key: string, fallback: string): string => (typeof entry[key] === 'string' ? entry[key] : fallback);
  return {
    role,
    active: aktiv,
    source: quelle,
    confirmedAt: text('bestaetigt_am', ''),
    confirmedBy: text('bestaetigt_von', 'user'),
    origin: fromOriginalOrigin(text('herkunft', 'manuell')),
  };
}

/** Undefined for a source that is no place on this machine, such as a command or an address. */
export function checkSource(source: Source, options: LadderOptions): (PointerCheck & { key: string }) | undefined {
  // Beside a command or an address, a "path" or a "target" is theirs.
  const keys = 'cli' in source || 'url' in source ? ['pfad', ...PROGRAM_KEYS] : PATH_KEYS;
  const key = keys.find((candidate) => candidate in source);
  if (key === undefined) return undefined;
  const value = source[key];
  const raw = typeof value === 'string' ? value : '';
  if (/^(?!file:)[a-z][a-z\d+.-]+:\/\//i.test(raw)) return undefined;

  const folder = key === 'target' ? (source.module_path ?? source.modulePath) : undefined;
  const cwd = typeof folder === 'string' ? checkPointer(folder, options).resolvedPath : options.cwd;
  const place = pathIn(raw);
  if (place !== undefined) return { key, ...checkPointer(place, { ...options, cwd }) };
  return { key, rawPath: raw, resolvedPath: raw, exists: false, reason: 'is not a valid file URL' };
}

function pathIn(raw: string): string | undefined {
  try {
    return raw.startsWith('file:///') ? fileURLToPath(raw) : raw;
  } catch {
    return undefined;
  }
}
