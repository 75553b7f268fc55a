import assert from 'node:assert/strict';
import fs from 'node:fs';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { filterProblems } from '@arethetypeswrong/core/problems';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';

/** @param {string} tarball */
export async function runPublint(tarball) {
  const pack = { tarball: new Uint8Array(fs.readFileSync(tarball)).buffer };
  const { messages, pkg } = await publint({ pack, level: 'warning' });
  assert.equal(messages.length, 0, messages.map((message) => formatMessage(message, pkg)).join('\n'));
}

/**
 * Are the Types Wrong, as its `esm-only` profile: it does not know that every Node we support can `require` a module.
 * @param {string} tarball
 */
export async function checkTypes(tarball) {
  const analysis = await checkPackage(createPackageFromTarballData(new Uint8Array(fs.readFileSync(tarball))));
  assert.ok(analysis.types, 'It has no types.');
  const problems = /** @type {const} */ (['node16-esm', 'bundler']).flatMap((resolutionKind) =>
    filterProblems(analysis, { resolutionKind }),
  );
  assert.deepEqual(problems, []);
}
