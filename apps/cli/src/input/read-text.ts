import fs from 'node:fs';
import { BusError, decodeText, LIMITS, messageTooLarge, quote } from '@crewline/protocol/wire';
import { writeTo } from '../output/write-to.ts';

const TYPING_HINT = 'Type the text, then press Ctrl-D on a line of its own. Ctrl-C cancels.\n';

/** A file, or standard input for `-`, byte for byte. It stops reading at the size of the largest message. */
export async function readText(file: string): Promise<string> {
  const what = file === '-' ? 'Standard input' : `The file ${quote(file)}`;
  if (file === '-' && process.stdin.isTTY) await writeTo(process.stderr, TYPING_HINT);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === '-' ? process.stdin : fs.createReadStream(file)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > LIMITS.messageBytes) break;
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code === 'ENOENT'
      ? new BusError('file_not_found', `${what} does not exist. Check its path.`, { file })
      : new BusError('file_unreadable', `${what} cannot be read (${message}). Give a file that you can read.`, {
          file,
        });
  }
  if (size > LIMITS.messageBytes) throw messageTooLarge();
  return decodeText(Buffer.concat(chunks), what);
}

/** Text from the command line, where `-` stands for standard input. */
export async function readTyped<Text extends string | undefined>(typed: Text): Promise<Text | string> {
  return typed === '-' ? readText(typed) : typed;
}
