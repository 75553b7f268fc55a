import fs from 'node:fs/promises';
import path from 'node:path';
import { textOrUndefined } from '@crewline/protocol/wire';

export const isNoteName = (file: string): boolean => /^[^.].*\.md$/is.test(file);

/** The names of a folder's notes. One that is not UTF-8 has no form as text, and goes by its bytes as `\xNN`. */
export class NoteFiles {
  readonly #folder: string;
  #misnamed = new Map<string, Buffer>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  async list(): Promise<string[]> {
    const misnamed = new Map<string, Buffer>();
    const names = (await fs.readdir(this.#folder, 'buffer')).map((bytes) => {
      const text = textOrUndefined(bytes);
      if (text !== undefined) return text;
      const name = bytes.toString('latin1').replace(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`);
      misnamed.set(name, Buffer.concat([Buffer.from(this.#folder + path.sep), bytes]));
      return name;
    });
    this.#misnamed = misnamed;
    return names.filter(isNoteName);
  }

  /** It is bytes only if the last listing had the name as other than UTF-8. */
  pathOf(file: string): string | Buffer {
    return this.#misnamed.get(file) ?? path.join(this.#folder, file);
  }
}
