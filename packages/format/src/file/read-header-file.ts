import { open, type FileHandle } from 'node:fs/promises';
import { MAX_MESSAGE_SIZE } from '../limits.ts';
import type { Header } from '../message.ts';
import { parseHeader, parseHeaderFromStart } from './parse.ts';

const FIRST_READ_SIZE = 4096;

/**
 * Reads a message file's header without loading its body. Rejects with a `FormatError`, or with Node's own error when
 * the file cannot be read.
 */
export async function readHeaderFile(path: string | URL): Promise<Header> {
  const file = await open(path, 'r');
  try {
    let start: Buffer = Buffer.alloc(0);
    // Each round parses from the top again; doubling keeps the total work linear.
    for (let size = FIRST_READ_SIZE; ; size = Math.min(size * 2, MAX_MESSAGE_SIZE + 1)) {
      start = await extend(start, file, size);
      const isLastRead = start.length < size || start.length > MAX_MESSAGE_SIZE;
      const header = isLastRead ? parseHeader(start) : parseHeaderFromStart(start);
      if (header) return header;
    }
  } finally {
    await file.close();
  }
}

/** Reads on until there are `size` bytes in all, or the file ends. */
async function extend(start: Buffer, file: FileHandle, size: number): Promise<Buffer> {
  const bytes = Buffer.alloc(size);
  let length = start.copy(bytes);
  while (length < size) {
    const { bytesRead } = await file.read(bytes, length, size - length);
    if (bytesRead === 0) break;
    length += bytesRead;
  }
  return bytes.subarray(0, length);
}
