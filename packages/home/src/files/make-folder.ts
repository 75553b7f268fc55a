import fs from 'node:fs';
import path from 'node:path';

/**
 * Creates a folder and its missing parents, for their owner alone. Node's own recursive mkdir never returns where a
 * parent exists and the child still gets ENOENT, as under /proc.
 */
export function makeFolder(folder: string): void {
  if (fs.existsSync(folder)) return;
  makeFolder(path.dirname(folder));
  try {
    fs.mkdirSync(folder, 0o700);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}
