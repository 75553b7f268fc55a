// Runs actionlint. A missing one comes from conda-forge where that is possible.
import { fromCondaForge } from '../programs/conda-forge.mjs';
import { versionOf } from '../programs/version-of.mjs';
import { main, run } from './command.mjs';

const ACTIONLINT = { name: 'actionlint', version: '1.7.12', program: 'actionlint' };

await main(() => {
  const actionlint = versionOf('actionlint') ? 'actionlint' : fromCondaForge(ACTIONLINT);
  if (actionlint) run([actionlint]);
  else console.error('The workflows were NOT checked. Install actionlint, or micromamba, which can fetch it.');
});
