import { hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { writing } from '@crewline/harness/setup';
import { BusError } from '@crewline/protocol/wire';
import type { Service } from './service-manager.ts';

const SIGNATURE = 'Written by "crewline daemon install", which leaves it alone once it is edited. Checksum: ';

const checksumOf = (text: string): string => hash('sha256', text).slice(0, 16);

/** The checksum lets any later version tell its own file from one that holds somebody's work. */
export function signedText(service: Service): string {
  return service.text(SIGNATURE + checksumOf(service.text(SIGNATURE)));
}

/** Undefined if there is no such file. Refuses one that is not, byte for byte, as we wrote it. */
export function readOwnFile({ file }: Service): string | undefined {
  if (!writing(file, () => fs.lstatSync(file, { throwIfNoEntry: false }))) return undefined;
  // A masked unit is a link to /dev/null.
  const isFile = fs.existsSync(file) && fs.statSync(file).isFile();
  const text = isFile ? writing(file, () => fs.readFileSync(file, 'utf8')) : '';
  const checksum = text.split(SIGNATURE)[1]?.slice(0, 16);
  if (checksum && checksumOf(text.replace(SIGNATURE + checksum, SIGNATURE)) === checksum) return text;
  const why = checksum ? 'has been edited since Crewline wrote it' : 'was not written by Crewline';
  throw new BusError('file_exists', `${file} ${why}, and was left as it is. Move it away, and run this again.`, {
    file,
  });
}

/** With the link that enabled it, which systemctl does not take away once the unit is gone. */
export function removeOwnFile({ file, enabledBy: link }: Service): void {
  writing(file, () => {
    const isLink = link !== undefined && fs.lstatSync(link, { throwIfNoEntry: false })?.isSymbolicLink();
    if (isLink && path.resolve(path.dirname(link), fs.readlinkSync(link)) === file) fs.rmSync(link);
    fs.rmSync(file);
  });
}
