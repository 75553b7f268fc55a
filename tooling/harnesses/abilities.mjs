// eslint-disable-next-line crewline/no-deep-import -- npm installs the root from git, so it can name no workspace package
import { harnessNamed } from '../../packages/harness/src/index.ts';
import { PROGRAMS } from './programs/index.mjs';

/** The harnesses that declare no exception to any of these abilities, and so have to pass their story. */
export function able(...abilities) {
  return Object.keys(PROGRAMS).filter((name) => abilities.every((each) => !(each in harnessNamed(name).exceptions)));
}
