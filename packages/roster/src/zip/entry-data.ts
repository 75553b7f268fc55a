import { crc32, inflateRawSync } from 'node:zlib';
import { quote } from '../input/wording.ts';
import { slice, type DirectoryRecord } from './central-directory.ts';
import { ZipError } from './zip-error.ts';

const LOCAL_HEADER = { signature: 0x04034b50, length: 30 };
const ENCRYPTED = 1;
const STORED = 0;
const DEFLATED = 8;

export function readEntryData(archive: Buffer, record: DirectoryRecord): Uint8Array {
  if (record.flags & ENCRYPTED) throw refusal(record, 'is encrypted');
  const header = slice(archive, record.headerOffset, LOCAL_HEADER.length);
  if (header.readUInt32LE(0) !== LOCAL_HEADER.signature) throw refusal(record, 'has a damaged header');
  const nameOffset = record.headerOffset + LOCAL_HEADER.length;
  const rawName = slice(archive, nameOffset, header.readUInt16LE(26));
  if (!rawName.equals(record.rawName)) throw refusal(record, 'has another name in its own header');

  const data = unpack(slice(archive, nameOffset + rawName.length + header.readUInt16LE(28), record.packedSize), record);
  if (data.length !== record.size) throw refusal(record, 'does not have the size that it declares');
  if (crc32(data) !== record.crc) throw refusal(record, 'fails its checksum');
  return data;
}

function unpack(packed: Buffer, record: DirectoryRecord): Buffer {
  // A copy, so that no caller can alter the verified archive through it.
  if (record.method === STORED) return Buffer.from(packed);
  if (record.method !== DEFLATED) {
    throw refusal(record, `uses compression method ${record.method}, and only stored and deflated entries can be read`);
  }
  // Deflate never grows data this much, and many entries could share one long stream that yields nothing.
  if (packed.length > 2 * record.size + 1024) throw refusal(record, 'does not have the size that it declares');
  try {
    return inflateRawSync(packed, { maxOutputLength: Math.max(record.size, 1) });
  } catch (error) {
    const overran = (error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE';
    throw refusal(record, overran ? 'inflates past the size that it declares' : 'has damaged data');
  }
}

function refusal({ rawName }: DirectoryRecord, problem: string): ZipError {
  return new ZipError(`The archive's entry ${quote(rawName.toString())} ${problem}.`);
}
