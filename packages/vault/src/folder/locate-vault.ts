import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { followLinks } from '@crewline/home';
import { BusError, quote, type VaultPlace } from '@crewline/protocol/wire';

const refuse = (message: string): BusError => new BusError('invalid_folder', message);

/** Where a vault really is on this machine. Its task folder need not exist yet. */
export async function locateVault(given: string, givenTaskDir: string): Promise<VaultPlace> {
  if (!path.isAbsolute(given)) throw refuse(`The folder ${quote(given)} is a relative path. Give an absolute one.`);
  const taskDir = path.join(givenTaskDir, '.');
  if (path.isAbsolute(taskDir) || taskDir.split(path.sep).includes('..'))
    throw refuse(`The task folder ${quote(givenTaskDir)} is not inside the vault. Give a path such as "tasks".`);

  try {
    const folder = await fs.realpath(given);
    const taskFolder = followLinks(path.join(folder, taskDir));
    const existing = await fs.stat(taskFolder).catch(() => fs.stat(folder));
    if (!existing.isDirectory()) throw refuse(`${quote(taskFolder)} is a file. Give a folder.`);
    return { host: os.hostname(), folder, taskDir, taskFolder };
  } catch (error) {
    const { syscall, code, message } = error as NodeJS.ErrnoException;
    if (syscall === undefined) throw error;
    throw refuse(
      code === 'ENOENT'
        ? `The folder ${quote(given)} does not exist. Check its path, or create it.`
        : `${quote(given)} cannot be a vault (${message}). Give a folder that you can read and write.`,
    );
  }
}
