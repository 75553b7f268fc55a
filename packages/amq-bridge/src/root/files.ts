import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { syncFolder } from '@crewline/home';
import { BusError, quote } from '@crewline/protocol/wire';

/** The names on the way from a root to something in it. */
export type Place = readonly string[];

const FOLDER_MODE = 0o700;
const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = fs.constants;

const refuse = (place: Place, fault: string): BusError =>
  new BusError('invalid_root', `${quote(place.join('/'))} ${fault}`, { file: place.join('/') });

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

/** The only way to a root's files. No name with a separator and no link is followed, so nothing leads outside it. */
export class RootFiles {
  readonly root: string;
  readonly #isDurable: boolean;

  /** `root` is a real path. Without `isDurable` nothing is synced, which suits work that can be done again. */
  constructor(root: string, { isDurable = true } = {}) {
    this.root = root;
    this.#isDurable = isDurable;
  }

  /** The path of a folder, or undefined if it is missing. */
  folder(place: Place, { create = false } = {}): string | undefined {
    let folder = this.root;
    for (const [depth, name] of place.entries()) {
      folder = within(folder, name, place);
      const stats = fs.lstatSync(folder, { throwIfNoEntry: false });
      if (stats && !stats.isDirectory())
        throw refuse(place.slice(0, depth + 1), 'is a link or a file. Make it a folder.');
      if (!stats && !create) return undefined;
      if (!stats) fs.mkdirSync(folder, FOLDER_MODE);
      // AMQ refuses a mailbox that others can open, as one from git is.
      else if (create && (stats.mode & 0o077) !== 0) fs.chmodSync(folder, FOLDER_MODE);
    }
    return folder;
  }

  /** In no order, and without holding them all. */
  *names(place: Place): Generator<fs.Dirent> {
    const folder = this.folder(place);
    if (folder === undefined) return;
    const listing = fs.opendirSync(folder, { bufferSize: 256 });
    try {
      for (let entry = listing.readSync(); entry; entry = listing.readSync()) yield entry;
    } finally {
      listing.closeSync();
    }
  }

  stat(place: Place): fs.Stats | undefined {
    const file = this.#file(place);
    return file === undefined ? undefined : fs.lstatSync(file, { throwIfNoEntry: false });
  }

  /** Undefined if it is missing. */
  read(place: Place, maxBytes: number): Buffer | undefined {
    const file = this.#file(place);
    if (file === undefined) return undefined;
    let descriptor: number | undefined;
    try {
      descriptor = fs.openSync(file, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
      const stats = fs.fstatSync(descriptor);
      if (!stats.isFile()) throw refuse(place, 'is not a regular file.');
      if (stats.size > maxBytes) throw refuse(place, `is over ${maxBytes} bytes.`);
      return fs.readFileSync(descriptor);
    } catch (error) {
      if (codeOf(error) === 'ENOENT' && this.#isMisnamed(place))
        throw refuse(place, 'has a name that is not UTF-8. Rename it.');
      if (codeOf(error) === 'ENOENT') return undefined;
      if (codeOf(error) === 'ELOOP') throw refuse(place, 'is a link, which is not followed.');
      throw codeOf(error) === 'EACCES' ? refuse(place, 'cannot be read. Check its permissions.') : error;
    } finally {
      if (descriptor !== undefined) fs.closeSync(descriptor);
    }
  }

  /** Makes a file appear whole, by way of a draft in `drafts`. Without `replace`, one that is there stays (false). */
  write(
    place: Place,
    content: string | Buffer,
    { drafts = place.slice(0, -1), replace = false }: { drafts?: Place; replace?: boolean } = {},
  ): boolean {
    const file = this.#file(place, true) as string;
    const draft = this.#file([...drafts, `.${randomUUID()}.tmp`], true) as string;
    try {
      fs.writeFileSync(draft, content, { flag: 'wx', mode: 0o600, flush: this.#isDurable });
      if (replace) fs.renameSync(draft, file);
      else fs.linkSync(draft, file);
    } catch (error) {
      if (codeOf(error) === 'EEXIST') return false;
      throw error;
    } finally {
      fs.rmSync(draft, { force: true });
    }
    if (this.#isDurable) syncFolder(path.dirname(file));
    return true;
  }

  /** If it is gone, another consumer was first, which is no fault. */
  move(from: Place, to: Place): void {
    const [source, target] = [this.#file(from), this.#file(to, true) as string];
    try {
      if (source !== undefined) fs.renameSync(source, target);
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') throw error;
    }
  }

  remove(place: Place): void {
    const file = this.#file(place);
    if (file !== undefined) fs.rmSync(file, { force: true });
  }

  /** A listing gives U+FFFD for bytes that are not UTF-8, and no file opens under that name. */
  #isMisnamed(place: Place): boolean {
    const name = place.at(-1) ?? '';
    if (!name.includes('\uFFFD')) return false;
    for (const entry of this.names(place.slice(0, -1))) if (entry.name === name) return true;
    return false;
  }

  #file(place: Place, create = false): string | undefined {
    const folder = this.folder(place.slice(0, -1), { create });
    return folder === undefined ? undefined : within(folder, place.at(-1) ?? '', place);
  }
}

function within(folder: string, name: string, place: Place): string {
  if (/^\.{0,2}$|[/\0]/.test(name) || Buffer.byteLength(name) > 255) throw refuse(place, 'cannot be a name in a root.');
  return `${folder}${path.sep}${name}`;
}
