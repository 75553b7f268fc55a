import fs from 'node:fs';

const MAX_BYTES = 4 * 1024 * 1024;

/**
 * Reads a file of settings. A pipe, a device or a huge file in its place would hang the process or fill its memory, so
 * each throws an error with a `code`, as a file that cannot be opened does.
 */
export function readSmallFile(file: string): string {
  const stats = fs.statSync(file);
  // A link to the null device is a usual way to have no settings.
  if (!stats.isFile() && fs.realpathSync(file) !== '/dev/null')
    throw Object.assign(new Error('it is not a regular file'), { code: 'EFTYPE' });
  if (stats.size > MAX_BYTES) throw Object.assign(new Error(`it is over ${MAX_BYTES} bytes`), { code: 'EFBIG' });
  return fs.readFileSync(file, 'utf8');
}
