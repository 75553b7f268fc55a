import fs from 'node:fs';
import path from 'node:path';

/** The real path that a write to this one would reach. Neither the file nor a link's target has to exist. */
export function followLinks(file: string): string {
  try {
    return fs.realpathSync.native(file);
  } catch (error) {
    // A loop of links ends here, as ELOOP.
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
  const folder = followLinks(path.dirname(file));
  const entry = path.join(folder, path.basename(file));
  const isLink = fs.lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
  if (!isLink) return entry;
  const target = fs.readlinkSync(entry);
  // Not joined by `path`, which would cancel a ".." against a folder that is itself a link.
  return followLinks(path.isAbsolute(target) ? target : `${folder}${path.sep}${target}`);
}
