import path from 'node:path';
import { OWNED_LIBRARIES, TEST_LIBRARIES } from '../architecture.mjs';
import { packageFolderOf, packageNameOf, ROOT } from '../workspace.mjs';
import { importRule } from './import-rule.mjs';

const TEST_FILE = /\.test\.tsx?$|^(apps|packages)\/[^/]+\/test\//;

export const ownedLibrary = importRule(({ file, specifier }) => {
  const name = packageNameOf(specifier);
  const wholeScope = name.replace(/\/.*/, '/*');
  const owner = OWNED_LIBRARIES.find(
    ({ libraries }) => libraries.includes(name) || libraries.includes(wholeScope),
  )?.owner;
  if (!owner || owner === packageFolderOf(file)) return undefined;
  if (TEST_LIBRARIES.includes(name) && TEST_FILE.test(path.relative(ROOT, file))) return undefined;
  return `${name} belongs to ${owner}. Put the code that needs it there.`;
});
