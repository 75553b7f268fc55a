import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../lint/workspace.mjs';
import { readManifest } from '../../release/manifests.mjs';
import { CLI, PUBLIC_PACKAGES } from '../public-packages.mjs';

/** @import { PublicPackage } from '../public-packages.mjs' */

const SOURCE_CONDITION = '@crewline/source';
const BESIDE_DIST = ['LICENSE', 'README.md', 'package.json'];
const NOT_FOR_USERS = /\.test\.|(^|\/)(test|cache)\//;

/**
 * What no linter knows about our tarballs.
 * @param {PublicPackage} source
 * @param {string} unpacked
 */
export function checkContents(source, unpacked) {
  const files = fs
    .readdirSync(unpacked, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(unpacked, path.join(entry.parentPath, entry.name)));
  const besideDist = files.filter((file) => !file.startsWith('dist/') && file !== 'CHANGELOG.md');
  assert.deepEqual(besideDist.sort(), BESIDE_DIST);
  assert.deepEqual(
    files.filter((file) => NOT_FOR_USERS.test(file)),
    [],
  );

  const workspace = readManifest(ROOT);
  const packed = readManifest(unpacked);
  assert.equal(packed.license, workspace.license);
  assert.deepEqual(packed.engines, workspace.engines);

  const withoutSource = JSON.stringify(source.manifest.exports ?? null, (key, value) =>
    key === SOURCE_CONDITION ? undefined : value,
  );
  assert.deepEqual(
    packed.exports,
    JSON.parse(withoutSource),
    `It needs "exports", which "publishConfig.exports" repeats without ${SOURCE_CONDITION}.`,
  );

  for (const name of Object.keys(packed.dependencies ?? {}).filter((name) => name.startsWith('@crewline/'))) {
    assert.ok(
      PUBLIC_PACKAGES.some((other) => other.name === name),
      `It depends on ${name}, which is not published.`,
    );
  }

  if (source !== CLI) return;
  const notices = fs.readFileSync(path.join(unpacked, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
  // One library of the everyday commands, one of a bundle that loads on demand, and a driver.
  for (const library of ['commander', 'fastify', 'better-sqlite3']) {
    assert.ok(notices.includes(`\n${library} `), `The licence of ${library} is missing.`);
  }
  // An install from git gets the root's manifest, so neither may need anything that is not bundled.
  assert.equal(packed.dependencies, undefined);
  assert.equal(workspace.dependencies, undefined);
  for (const driver of ['better-sqlite3', 'photostructure-sqlite']) {
    for (const platform of ['darwin-arm64', 'darwin-x64', 'linux-arm64', 'linux-x64']) {
      const binary = `dist/sqlite/${driver}/prebuilds/${platform}`;
      assert.ok(
        files.some((file) => file.startsWith(binary)),
        `${binary} is missing.`,
      );
    }
  }
}
