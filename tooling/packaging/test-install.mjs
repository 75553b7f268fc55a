// Installs Crewline outside the checkout by the README's own lines, and uses it there. Arguments such as
// `git npm12 node24` choose what runs.
import path from 'node:path';
import { main } from '../release/command.mjs';
import { chooseCases } from './install/choose-cases.mjs';
import { installLibraries } from './install/install-libraries.mjs';
import { asNewcomer } from './install/newcomer.mjs';
import { ROUTES } from './install/routes.mjs';
import { CLI, LIBRARIES, withOwnDependencies } from './public-packages.mjs';
import { inScratchFolder, step } from './steps.mjs';
import { packAll } from './tarball/pack.mjs';
import { checkRuntime } from './usage/check-runtime.mjs';
import { exchangeMail } from './usage/exchange-mail.mjs';
import { useCli } from './usage/use-cli.mjs';
import { useLibraries } from './usage/use-libraries.mjs';

/** @import { Case } from './install/choose-cases.mjs' */
/** @import { Newcomer } from './install/newcomer.mjs' */
/** @typedef {Awaited<ReturnType<typeof packAll>>} TarballOf */

/**
 * Says whether the install itself succeeded.
 * @param {Case} installCase
 * @param {Newcomer} newcomer
 * @param {string} tarball
 */
async function testCli({ route, npm, node, nextNode }, newcomer, tarball) {
  const { bin, switchNode } = newcomer;
  const title = `${route}, npm ${npm}, Node ${node}`;
  const install = ROUTES[/** @type {keyof ROUTES} */ (route)];
  if (!(await step(`${title}: the README's lines install it`, () => install(newcomer, tarball)))) return false;

  await step(`${title}: doctor finds that Node and its SQLite driver`, () => checkRuntime(bin, node));
  await useCli(title, bin);
  await step(`${title}: two agents exchange mail`, () => exchangeMail(bin));
  await step(`${title}: they do so across a change to Node ${nextNode}`, async () => {
    await exchangeMail(bin, () => switchNode(nextNode));
    await checkRuntime(bin, nextNode);
  });
  return true;
}

/**
 * @param {Newcomer} newcomer
 * @param {TarballOf} tarballOf
 */
async function testLibraries({ home, bin }, tarballOf) {
  const projects = path.join(home, 'projects');
  for (const library of LIBRARIES) {
    await step(`${library.name} installs with only what it needs, and no native code`, () =>
      installLibraries(path.join(projects, library.name), withOwnDependencies(library).map(tarballOf)),
    );
  }
  await useLibraries(projects, bin);
}

await main(() => {
  const cases = chooseCases(process.argv.slice(2), Object.keys(ROUTES), Number.parseInt(process.versions.node));
  const firstTarballCase = cases.find(({ route }) => route === 'tarball');
  return inScratchFolder(async (scratch) => {
    const tarballOf = await packAll(scratch);
    for (const installCase of cases) {
      await asNewcomer(installCase, async (newcomer) => {
        const isInstalled = await testCli(installCase, newcomer, tarballOf(CLI));
        if (!isInstalled || installCase !== firstTarballCase) return;
        newcomer.switchNode(installCase.node);
        await testLibraries(newcomer, tarballOf);
      });
    }
  });
});
