import { BusError, quote } from '@crewline/protocol/wire';
import { LIMITS, readZip, type ZipEntry } from '@crewline/roster';
import { messageOf } from './files.ts';

export interface CapsuleFile {
  /** Relative, with forward slashes, and never above the capsule. */
  path: string;
  isExecutable: boolean;
  read(): Uint8Array;
}

/** An archive's files, once every entry is known to be safe to write on any file system. */
export function capsuleFiles(bytes: Uint8Array): CapsuleFile[] {
  const entries = reading(() => readZip(bytes));
  const problem = entriesProblem(entries);
  if (problem !== undefined) throw unsafe(problem);
  return entries
    .filter(({ isDirectory }) => !isDirectory)
    .map((entry) => ({
      path: partsOf(entry.name).join('/'),
      isExecutable: entry.isExecutable,
      read: () => reading(() => entry.read()),
    }));
}

export function entriesProblem(
  entries: Pick<ZipEntry, 'name' | 'size' | 'isDirectory' | 'isLink'>[],
): string | undefined {
  if (entries.reduce((total, { size }) => total + size, 0) > LIMITS.unpackedBytes) {
    return `its files come to more than ${LIMITS.unpackedBytes / 1024 ** 2} MiB`;
  }
  const root: Place = { spelling: '', owner: '', children: new Map() };
  for (const { name, isDirectory, isLink } of entries) {
    const problem = isLink ? 'is a symbolic link' : (nameProblem(name, isDirectory) ?? take(root, name, isDirectory));
    if (problem !== undefined) return `${quote(name)} ${problem}`;
  }
  return undefined;
}

function nameProblem(name: string, isDirectory: boolean): string | undefined {
  if (/^(\/|[a-z]:)/i.test(name)) return 'is an absolute path';
  if (/[\\\0]/.test(name)) return 'has a backslash or a NUL in its name';
  if (name.split('/').includes('..')) return 'has ".." in its path';
  return !isDirectory && partsOf(name).length === 0 ? 'is no name for a file' : undefined;
}

/** A file, or with `children` a folder. `owner` is the first entry that needed it. */
interface Place {
  spelling: string;
  owner: string;
  children?: Map<string, Place>;
}

/** Gives an entry its place in the tree, or says what is there already. */
function take(root: Place, name: string, isDirectory: boolean): string | undefined {
  const parts = partsOf(name);
  let folder = root;
  for (const [index, spelling] of parts.entries()) {
    const isFolder = isDirectory || index < parts.length - 1;
    // macOS ignores both case and the way that accents are composed.
    const key = spelling.toLowerCase().toUpperCase().normalize('NFC');
    const taken = folder.children?.get(key);
    if (taken && !(isFolder && taken.children && taken.spelling === spelling)) {
      return `collides with ${quote(taken.owner)}`;
    }
    const place = taken ?? { spelling, owner: name, ...(isFolder && { children: new Map<string, Place>() }) };
    folder.children?.set(key, place);
    folder = place;
  }
  return undefined;
}

function partsOf(name: string): string[] {
  return name.split('/').filter((part) => part !== '' && part !== '.');
}

function reading<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw unsafe(messageOf(error));
  }
}

function unsafe(problem: string): BusError {
  return new BusError('cannot_start', `The capsule cannot be unpacked: ${problem}. Pack it again from its source.`);
}
