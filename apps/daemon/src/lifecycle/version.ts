import semverGreater from 'semver/functions/gt.js';
import semverValid from 'semver/functions/valid.js';

/** Whether `offered` is a later version than `own`. What is no version is never later. */
export function isNewer(offered: string, own: string): boolean {
  if (offered === own || !semverValid(offered)) return false;
  return semverGreater(offered, own);
}
