// Installs Crewline outside the checkout as its users do, and uses it there. Name a route to run only that one.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../lint/workspace.mjs';
import { installGlobally, installLibraries } from './install/npm-install.mjs';
import { CLI, LIBRARIES, withOwnDependencies } from './public-packages.mjs';
import { inScratchFolder, step } from './steps.mjs';
import { packAll } from './tarball/pack.mjs';
import { useCli } from './usage/use-cli.mjs';
import { useLibraries } from './usage/use-libraries.mjs';

/** @type {Record<string, (scratch: string) => Promise<void>>} */
const ROUTES = {
  async tarballs(scratch) {
    const tarballOf = await packAll(scratch);
    const bin = await installGlobally(path.join(scratch, 'global'), tarballOf(CLI));
    await useCli('tarballs', bin);

    const projects = path.join(scratch, 'projects');
    for (const library of LIBRARIES) {
      await step(`${library.name} installs with only what it needs, and no native code`, () =>
        installLibraries(path.join(projects, library.name), withOwnDependencies(library).map(tarballOf)),
      );
    }
    await useLibraries(projects, bin);
  },

  // This is the last commit, without what has changed since.
  async git(scratch) {
    await useCli('git', await installGlobally(scratch, '--install-links', `git+${pathToFileURL(ROOT).href}`));
  },
};

const named = process.argv.slice(2);
if (named.every((name) => Object.hasOwn(ROUTES, name))) {
  for (const [name, route] of Object.entries(ROUTES)) {
    if (named.length > 0 && !named.includes(name)) continue;
    console.log(`Installing from ${name}. better-sqlite3 may have to compile, which takes some minutes.`);
    await inScratchFolder(route);
  }
} else {
  console.error(`Name one of ${Object.keys(ROUTES).join(' and ')}, or nothing for both.`);
  process.exitCode = 2;
}
