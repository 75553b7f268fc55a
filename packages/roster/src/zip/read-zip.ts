import { quote, sizeInWords } from '../input/wording.ts';
import { LIMITS } from '../limits.ts';
import { readDirectory, type DirectoryRecord } from './central-directory.ts';
import { readEntryData } from './entry-data.ts';
import { ZipError } from './zip-error.ts';

export interface ZipEntry {
  /** As the archive gives it. Whoever unpacks must check that it stays inside the folder. */
  name: string;
  /** Unpacked. */
  size: number;
  isDirectory: boolean;
  isLink: boolean;
  isExecutable: boolean;
  /** Exactly `size` bytes that match the entry's checksum, or a `ZipError`. */
  read(): Uint8Array;
}

const MODE = { type: 0o170000, directory: 0o040000, link: 0o120000, executable: 0o111 };

/** Lists an archive in its own order, and inflates nothing. Throws a `ZipError`. */
export function readZip(bytes: Uint8Array): ZipEntry[] {
  if (bytes.length > LIMITS.archiveBytes) {
    throw new ZipError(`The archive is larger than the limit of ${sizeInWords(LIMITS.archiveBytes)}.`);
  }
  const archive = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const entries = readDirectory(archive).map((record) => entryOf(archive, record));

  const names = new Set<string>();
  for (const { name } of entries) {
    if (names.has(name)) throw new ZipError(`The archive has more than one entry named ${quote(name)}.`);
    names.add(name);
  }
  if (entries.reduce((total, { size }) => total + size, 0) > LIMITS.unpackedBytes) {
    throw new ZipError(`The archive unpacks to more than the limit of ${sizeInWords(LIMITS.unpackedBytes)}.`);
  }
  return entries;
}

function entryOf(archive: Buffer, record: DirectoryRecord): ZipEntry {
  if (record.rawName.length > LIMITS.entryNameBytes) {
    throw new ZipError(
      `The archive has an entry whose name is longer than the limit of ${LIMITS.entryNameBytes} bytes.`,
    );
  }
  const name = record.rawName.toString();
  const type = record.unixMode & MODE.type;
  const isLink = type === MODE.link;
  const isDirectory = !isLink && (type === MODE.directory || name.endsWith('/'));
  return {
    name,
    size: record.size,
    isDirectory,
    isLink,
    isExecutable: !isDirectory && !isLink && (record.unixMode & MODE.executable) !== 0,
    read: () => readEntryData(archive, record),
  };
}
