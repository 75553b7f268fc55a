import { LIMITS } from '../limits.ts';
import { ZipError } from './zip-error.ts';

/** What the central directory says of an entry. Local headers may lack the sizes, so these are the ones that count. */
export interface DirectoryRecord {
  rawName: Buffer;
  flags: number;
  method: number;
  crc: number;
  size: number;
  packedSize: number;
  headerOffset: number;
  /** Zero unless the archive was made on a Unix. */
  unixMode: number;
}

const SIGNATURE = { record: 0x02014b50, end: 0x06054b50, end64: 0x06064b50, locator64: 0x07064b50 };
const LENGTH = { record: 46, end: 22, end64: 56, locator64: 20, longestComment: 0xffff };
const UNIX_HOSTS = [3, 19];
const ZIP64_EXTRA = 1;
const SEE_ZIP64 = 0xffffffff;

export function slice(bytes: Buffer, start: number, length: number): Buffer {
  if (start + length > bytes.length) throw new ZipError('The archive is damaged: a record runs past its end.');
  return bytes.subarray(start, start + length);
}

export function readDirectory(archive: Buffer): DirectoryRecord[] {
  const { count, offset, length } = locateDirectory(archive);
  if (count > LIMITS.entries) {
    throw new ZipError(`The archive has ${count} entries, more than the limit of ${LIMITS.entries}.`);
  }
  const directory = slice(archive, offset, length);
  const records: DirectoryRecord[] = [];
  let at = 0;
  while (records.length < count) {
    const fixed = slice(directory, at, LENGTH.record);
    if (fixed.readUInt32LE(0) !== SIGNATURE.record) throw new ZipError("The archive's directory is damaged.");
    const rawName = slice(directory, at + LENGTH.record, fixed.readUInt16LE(28));
    const extra = slice(directory, at + LENGTH.record + rawName.length, fixed.readUInt16LE(30));
    records.push(recordOf(fixed, rawName, extra));
    at += LENGTH.record + rawName.length + extra.length + fixed.readUInt16LE(32);
  }
  // Another reader would show entries that this one never saw.
  if (at !== length) throw new ZipError("The archive's directory does not match its count of entries.");
  return records;
}

function locateDirectory(archive: Buffer): { count: number; offset: number; length: number } {
  const end = findEnd(archive);
  const locator = end - LENGTH.locator64;
  if (locator >= 0 && archive.readUInt32LE(locator) === SIGNATURE.locator64) {
    const end64 = slice(archive, readUInt64(archive, locator + 8), LENGTH.end64);
    if (end64.readUInt32LE(0) !== SIGNATURE.end64) throw new ZipError("The archive's zip64 record is damaged.");
    return { count: readUInt64(end64, 32), length: readUInt64(end64, 40), offset: readUInt64(end64, 48) };
  }
  if (archive.readUInt16LE(end + 4) !== 0) throw new ZipError('The archive is one part of several.');
  return {
    count: archive.readUInt16LE(end + 10),
    length: archive.readUInt32LE(end + 12),
    offset: archive.readUInt32LE(end + 16),
  };
}

function findEnd(archive: Buffer): number {
  const last = archive.length - LENGTH.end;
  for (let at = last; at >= Math.max(0, last - LENGTH.longestComment); at--) {
    if (archive.readUInt32LE(at) === SIGNATURE.end && at + archive.readUInt16LE(at + 20) <= last) return at;
  }
  throw new ZipError('The file is not a zip archive, or has been cut short.');
}

function recordOf(fixed: Buffer, rawName: Buffer, extra: Buffer): DirectoryRecord {
  let wide: Buffer | undefined;
  let taken = 0;
  function widened(position: number, index: number): number {
    const narrow = fixed.readUInt32LE(position);
    if (narrow !== SEE_ZIP64) return narrow;
    wide ??= zip64Field(extra);
    // Some writers give all three values, needed or not.
    return readUInt64(wide, 8 * (wide.length >= 24 ? index : taken++));
  }
  return {
    rawName,
    flags: fixed.readUInt16LE(8),
    method: fixed.readUInt16LE(10),
    crc: fixed.readUInt32LE(16),
    size: widened(24, 0),
    packedSize: widened(20, 1),
    headerOffset: widened(42, 2),
    unixMode: UNIX_HOSTS.includes(fixed.readUInt8(5)) ? fixed.readUInt16LE(40) : 0,
  };
}

function zip64Field(extra: Buffer): Buffer {
  // Real archives have a handful of fields, and walking thousands for each entry would take long.
  for (let at = 0, seen = 0; at + 4 <= extra.length && seen < 64; seen++) {
    const length = extra.readUInt16LE(at + 2);
    if (extra.readUInt16LE(at) === ZIP64_EXTRA) return slice(extra, at + 4, length);
    at += 4 + length;
  }
  throw new ZipError('The archive is damaged: an entry lacks its zip64 sizes.');
}

/** Precision is lost only far beyond every limit. */
function readUInt64(bytes: Buffer, at: number): number {
  return Number(slice(bytes, at, 8).readBigUInt64LE());
}
