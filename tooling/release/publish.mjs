// Publishes each built public package whose version the registry lacks, and tags it. It needs pnpm on the PATH.
import fs from 'node:fs';
import { Failure, main, outputOf, run } from './command.mjs';
import { requireLoopback } from './loopback.mjs';
import { publicPackages, UNRELEASED, writeManifest } from './manifests.mjs';

/** @typedef {ReturnType<typeof publicPackages>} Packages */

/** @param {Packages} packages */
function requireVersioned(packages) {
  const pending = fs.readdirSync('.changeset').filter((file) => file.endsWith('.md') && file !== 'README.md');
  if (pending.length > 0) {
    throw new Failure('Nothing was published: changesets are pending. Run `npm run release:version`, and commit.');
  }
  const unreleased = packages.find(({ manifest }) => manifest.version === UNRELEASED);
  if (unreleased) {
    throw new Failure(`Nothing was published: ${unreleased.manifest.name} is at ${UNRELEASED}. Give it a changeset.`);
  }
}

/** @param {Packages} packages */
function requireRehearsal(packages) {
  for (const { manifest } of packages) requireLoopback(manifest.publishConfig ?? {});
  // Each folder can have an .npmrc of its own.
  for (const cwd of ['.', ...packages.map(({ folder }) => folder)]) {
    requireLoopback(JSON.parse(outputOf(['npm', 'config', 'list', '--json'], { cwd })));
  }
}

/**
 * The registry accepts provenance only from the repository that the manifest names.
 * @param {Packages} packages
 */
function nameRepository(packages) {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
  if (!server || !repository) {
    throw new Failure('Nothing was published: set GITHUB_SERVER_URL and GITHUB_REPOSITORY, as GitHub Actions does.');
  }
  const url = `git+${server}/${repository}.git`;
  for (const { folder, manifest } of packages) {
    writeManifest(folder, { ...manifest, repository: { type: 'git', url, directory: folder } });
  }
}

await main(() => {
  const packages = publicPackages('.');
  requireVersioned(packages);
  if (process.env.GITHUB_ACTIONS !== 'true') requireRehearsal(packages);
  nameRepository(packages);
  run(['changeset', 'publish']);
});
