import path from 'node:path';
import { OWNED_LIBRARIES, TEST_LIBRARIES } from '../architecture.mjs';
import { packageFolderOf, packageNameOf, ROOT } from '../workspace.mjs';
import { importRule } from './import-rule.mjs';

const TEST_FILE = /\.test\.tsx?$|^(apps|packages)\/[^/]+\/test\//;

export const ownedLibrary = importRule(({ file, specifier }) => {
  const name = packageNameOf(specifier);
  const wholeScope = name.replace(/\/.*/, '/*');
  const owners = OWNED_LIBRARIES.filter(
    ({ libraries }) => libraries.includes(name) || libraries.includes(wholeScope),
  ).map(({ owner }) => owner);
  if (owners.length === 0 || owners.some((owner) => owner === packageFolderOf(file))) return undefined;
  if (TEST_LIBRARIES.includes(name) && TEST_FILE.test(path.relative(ROOT, file))) return undefined;
  return `${name} belongs to ${owners.join(' and ')}. Put the code that needs it there.`;
});
