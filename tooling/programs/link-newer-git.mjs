// Where git is too old to make a reftable repository, links conda-forge's into the folder that the argument names. The
// folder of conda-forge's git cannot go on the PATH itself, since its openssl, curl and perl would hide the system's.
import fs from 'node:fs';
import path from 'node:path';
import { Failure, main } from '../release/command.mjs';
import { fromCondaForge } from './conda-forge.mjs';
import { versionOf } from './version-of.mjs';

const FIRST_WITH_REFTABLE = '2.45';
const GIT = { name: 'git', version: '2.56', program: 'git' };

await main(() => {
  const [folder] = process.argv.slice(2);
  if (!folder) throw new Failure('Name the folder that gets the link.');
  const link = path.join(folder, 'git');
  fs.rmSync(link, { force: true });
  if ((versionOf('git') ?? '0').localeCompare(FIRST_WITH_REFTABLE, 'en', { numeric: true }) >= 0) return;

  const git = fromCondaForge(GIT);
  if (!git) {
    console.error(
      `Reftable will NOT be tested. Install git ${FIRST_WITH_REFTABLE}, or micromamba, which can fetch it.`,
    );
    return;
  }
  fs.mkdirSync(folder, { recursive: true });
  fs.symlinkSync(git, link);
});
