import { hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { BusError } from '@crewline/protocol/wire';
import { configPathOf, type LadderOptions } from '@crewline/source-ladder';
import { placesOf } from './project-roles.ts';

/** A first file for a role that has none: in the project for a project's role, and else beside the configuration. */
export function createStarter(role: string, options: LadderOptions & { cwd: string }): string {
  const plain = role.replace(/[^a-z\d_.-]+|^\./g, '-').slice(0, 60);
  // Two roles must never share a file.
  const name = plain === role ? `${role}.md` : `${plain}-${hash('sha256', role).slice(0, 8)}.md`;
  const file = placesOf(role, options.cwd)[0] ?? path.join(path.dirname(configPathOf(options)), 'sources', name);
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, `# ${role}\n\nAgents that ask for ${role} are sent to this file.\n`, { flag: 'wx' });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    // One from an earlier time is taken as it is.
    if (code !== 'EEXIST') throw new BusError('file_unwritable', `${file} cannot be created (${message}).`, { file });
  }
  return file;
}
