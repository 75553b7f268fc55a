import path from 'node:path';
import type { Home } from './locate-home.ts';

/** The empty file that shows that one of this harness's hooks has run since set-up last changed them. */
export function firedMarker(home: Home, harness: string): string {
  return path.join(home.hookState, `${harness}.fired`);
}
