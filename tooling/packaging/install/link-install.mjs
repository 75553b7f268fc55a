// Lays tarballs out as an install would, with no network. Other people's libraries are the checkout's
// copies, and a package sees only those that it declares.
import fs from 'node:fs';
import path from 'node:path';
import { readManifest } from '../../release/manifests.mjs';
import { CLI, PUBLIC_PACKAGES } from '../public-packages.mjs';
import { run } from '../run.mjs';

/**
 * @param {string} tarball
 * @param {string} folder
 */
export async function unpack(tarball, folder) {
  fs.mkdirSync(folder, { recursive: true });
  await run(['tar', '-xzf', tarball, '--strip-components=1'], { cwd: folder });
}

/**
 * Gives each unpacked package its dependencies.
 * @param {(name: string) => string} unpacked
 */
export function linkDependencies(unpacked) {
  for (const { name, folder } of PUBLIC_PACKAGES) {
    for (const dependency of Object.keys(readManifest(unpacked(name)).dependencies ?? {})) {
      const isOurs = PUBLIC_PACKAGES.some((other) => other.name === dependency);
      const target = isOurs ? unpacked(dependency) : path.join(folder, 'node_modules', dependency);
      linkPackage(unpacked(name), dependency, target);
    }
  }
}

/**
 * @param {string} project
 * @param {string} name
 * @param {string} target
 */
export function linkPackage(project, name, target) {
  link(target, path.join(project, 'node_modules', name));
}

/**
 * @param {string} unpackedCli
 * @param {string} bin
 */
export function linkCommands(unpackedCli, bin) {
  for (const [command, file] of Object.entries(CLI.manifest.bin ?? {})) {
    link(path.join(unpackedCli, file), path.join(bin, command));
  }
}

/**
 * @param {string} target
 * @param {string} file
 */
function link(target, file) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.symlinkSync(target, file);
}
