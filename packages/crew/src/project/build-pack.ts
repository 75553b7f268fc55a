import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { harnessNames } from '@crewline/harness';
import { quote } from '@crewline/protocol/wire';
import { artifactStem, LIMITS, parseManifest, type Manifest } from '@crewline/roster';
import { zipSync, type Zippable } from 'fflate';
import { entriesProblem } from './capsule-files.ts';
import { LOCK_FILE, MANIFEST_FILE, statOf } from './files.ts';

/** A capsule's archive, in memory. */
export interface Pack {
  capsule: string;
  version: string;
  /** The folder that it was made from. */
  folder: string;
  /** Where it belongs in the project's store. */
  stem: string;
  files: string[];
  bytes: Uint8Array;
  sha256: string;
}

interface SourceFile {
  name: string;
  size: number;
  isLink: boolean;
  isDirectory: false;
  isExecutable: boolean;
}

const SKIPPED = /^(\.git|\.murmur|\.DS_Store|\..+\.sw[a-p]|.+~|\.#.+|#.+#)$/;
const UNIX = 3;

/** Throws a plain error, whose message is the reason. */
export function readSourceManifest(folder: string): Manifest {
  const file = path.join(folder, MANIFEST_FILE);
  const stats = statOf(file);
  if (!stats?.isFile()) throw new Error(`it has no ${MANIFEST_FILE}`);
  if (stats.size > LIMITS.manifestBytes) {
    throw new Error(`its ${MANIFEST_FILE} is larger than ${LIMITS.manifestBytes / 1024} KiB`);
  }
  return parseManifest(fs.readFileSync(file), { harnesses: harnessNames });
}

/** The same files give the same bytes, on any machine. Throws a plain error, whose message is the reason. */
export function buildPack(folder: string, project: string): Pack {
  const { name: capsule, version, crewline } = readSourceManifest(folder);
  const stem = artifactStem(project, capsule, version);
  // Where the project is itself a capsule, its lock cannot be part of what the lock pins.
  const files = listFiles(folder).filter(({ name }) => path.join(folder, name) !== path.join(project, LOCK_FILE));
  const problem = entriesProblem(files);
  if (problem !== undefined) throw new Error(problem);
  if (crewline && 'prompt' in crewline && !files.some(({ name }) => name === crewline.prompt)) {
    throw new Error(`its prompt file ${quote(crewline.prompt)} is missing`);
  }

  const bytes = zip(folder, files);
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  return { capsule, version, folder, stem, files: files.map(({ name }) => name), bytes, sha256 };
}

function listFiles(folder: string): SourceFile[] {
  const files: SourceFile[] = [];
  function walk(prefix: string): void {
    for (const base of fs.readdirSync(path.join(folder, prefix))) {
      if (SKIPPED.test(base)) continue;
      const name = prefix + base;
      const stats = fs.lstatSync(path.join(folder, name));
      const isLink = stats.isSymbolicLink();
      if (stats.isDirectory()) walk(`${name}/`);
      else if (!stats.isFile() && !isLink) throw new Error(`${quote(name)} is neither a file nor a folder`);
      else files.push({ name, size: stats.size, isLink, isDirectory: false, isExecutable: (stats.mode & 0o100) !== 0 });
      if (files.length > LIMITS.entries) throw new Error(`it has more than ${LIMITS.entries} files`);
    }
  }
  walk('');
  return files.sort((a, b) => (a.name < b.name ? -1 : 1));
}

function zip(folder: string, files: SourceFile[]): Uint8Array {
  const tooLarge = new Error(`its archive would be larger than ${LIMITS.archiveBytes / 1024 ** 2} MiB`);
  if (files.reduce((total, { size }) => total + size, 0) > LIMITS.archiveBytes) throw tooLarge;

  const entries: Zippable = {};
  for (const { name, isExecutable } of files) {
    // fflate keeps the names as an object's keys, and would lose this one.
    if (name === '__proto__') throw new Error(`${quote(name)} is a name that cannot be packed`);
    const mode = fs.constants.S_IFREG | (isExecutable ? 0o755 : 0o644);
    entries[name] = [fs.readFileSync(path.join(folder, name)), { os: UNIX, attrs: mode * 0x10000 }];
  }
  // Uncompressed, or a new release of the compressor could change every locked hash. A zip holds local time.
  const bytes = zipSync(entries, { level: 0, mtime: new Date(2000, 0, 1, 12) });
  if (bytes.length > LIMITS.archiveBytes) throw tooLarge;
  return bytes;
}
