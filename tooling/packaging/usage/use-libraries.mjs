import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../lint/workspace.mjs';
import { LIBRARIES } from '../public-packages.mjs';
import { run } from '../run.mjs';
import { step } from '../steps.mjs';
import { exampleIn, PROGRAM, runExample } from './readme-example.mjs';

/** @import { PublicPackage } from '../public-packages.mjs' */

const STRICT_PROJECT = {
  compilerOptions: {
    target: 'es2023',
    lib: ['es2023'],
    module: 'nodenext',
    rootDir: '.',
    strict: true,
    exactOptionalPropertyTypes: true,
    noUncheckedIndexedAccess: true,
    skipLibCheck: false,
    types: ['node'],
    typeRoots: [path.join(ROOT, 'node_modules/@types')],
  },
  include: ['**/*.mts', '**/*.cts'],
};

/**
 * Compiles and runs each library's README example, and a CommonJS file that requires each of its entries.
 * @param {string} projects Holds a project under each library's name, with that library installed.
 * @param {string} bin The folder of the installed commands.
 */
export async function useLibraries(projects, bin) {
  await step('the libraries compile in a strict TypeScript project', async () => {
    for (const library of LIBRARIES) writeSources(library, path.join(projects, library.name));
    fs.writeFileSync(path.join(projects, 'tsconfig.json'), JSON.stringify(STRICT_PROJECT));
    await run([path.join(ROOT, 'node_modules/.bin/tsc')], { cwd: projects });
  });
  for (const { name, folder } of LIBRARIES) {
    const project = path.join(projects, name);
    await step(`${name} runs its README's example, and loads by require`, async () => {
      await runExample(folder, bin, path.join(project, 'example.mjs'));
      await run([process.execPath, 'require.cjs'], { cwd: project, env: {} });
    });
  }
}

/**
 * @param {PublicPackage} library
 * @param {string} project
 */
function writeSources({ name, folder, manifest }, project) {
  const example = exampleIn(folder).find(({ file }) => file === PROGRAM);
  if (!example) throw new Error(`The README of ${name} has no ${PROGRAM}.`);
  fs.writeFileSync(path.join(project, 'example.mts'), example.text);
  const requires = Object.keys(manifest.exports ?? {}).map(
    (entry, index) => `import entry${index} = require('${path.posix.join(name, entry)}');\nvoid entry${index};\n`,
  );
  fs.writeFileSync(path.join(project, 'require.cts'), requires.join(''));
}
