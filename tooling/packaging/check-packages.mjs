// The quick checks of what a release would publish. `test-install.mjs` does the slow ones, with real installs.
import path from 'node:path';
import { linkCommands, linkDependencies, linkPackage, unpack } from './install/link-install.mjs';
import { CLI, LIBRARIES, PUBLIC_PACKAGES } from './public-packages.mjs';
import { inScratchFolder, step } from './steps.mjs';
import { checkContents } from './tarball/check-contents.mjs';
import { checkTypes, runPublint } from './tarball/lint-tarball.mjs';
import { packAll } from './tarball/pack.mjs';
import { runExample } from './usage/readme-example.mjs';
import { useLibraries } from './usage/use-libraries.mjs';

await inScratchFolder(async (scratch) => {
  const tarballOf = await packAll(scratch);
  /** @param {string} name */
  const unpacked = (name) => path.join(scratch, 'unpacked', name);

  for (const source of PUBLIC_PACKAGES) {
    await step(`${source.name} is packed well`, async () => {
      await unpack(tarballOf(source), unpacked(source.name));
      checkContents(source, unpacked(source.name));
      await runPublint(tarballOf(source));
      await checkTypes(tarballOf(source));
    });
  }

  const bin = path.join(scratch, 'bin');
  const projects = path.join(scratch, 'projects');
  linkDependencies(unpacked);
  linkCommands(unpacked(CLI.name), bin);
  for (const { name } of LIBRARIES) linkPackage(path.join(projects, name), name, unpacked(name));

  await step(`${CLI.name} runs its README's example`, () => runExample(CLI.folder, bin));
  await useLibraries(projects, bin);
});
