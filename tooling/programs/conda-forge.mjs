// Programs that Debian lacks or has too old, and that have no npm package of their makers', come from conda-forge.
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../lint/workspace.mjs';
import { run } from '../release/command.mjs';
import { versionOf } from './version-of.mjs';

/**
 * Gives the path of a package's program, which is installed once. Gives undefined without micromamba or conda.
 * @param {{ name: string, version: string, program: string }} wanted
 */
export function fromCondaForge({ name, version, program }) {
  const prefix = path.join(ROOT, 'node_modules/.cache', `${name}-${version}`);
  const file = path.join(prefix, 'bin', program);
  if (versionOf(file)) return file;
  const installer = ['micromamba', 'conda'].find(versionOf);
  if (!installer) return undefined;
  console.error(`Installing ${name} ${version} from conda-forge.`);
  // An interrupted install leaves a folder that the installer would refuse.
  fs.rmSync(prefix, { recursive: true, force: true });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  run([installer, 'create', '--yes', '--quiet', '--prefix', prefix, ...channel, `${name}=${version}`]);
  return file;
}
