import { printable, quote } from '../input/wording.ts';
import type { LockEntry } from './lock.ts';

interface Resolved {
  version: string;
  sha256: string;
  isNative: boolean;
}

/** How an artifact differs from its pin, or undefined if they agree. */
export function lockConflict(pin: LockEntry, found: Resolved, platform: string): string | undefined {
  if (pin.resolvedVersion !== found.version) {
    return `the lock pins version ${quote(pin.resolvedVersion)}, and the roster asks for ${quote(found.version)}`;
  }
  if ('any' in pin.sha256) {
    if (found.isNative) return 'the capsule is native, so the lock must pin it under `platforms`, not `any`';
    return hashConflict(pin.sha256.any, found.sha256);
  }
  if (!found.isNative) return 'the capsule is not native, so the lock must pin it under `any`, not `platforms`';
  const { platforms } = pin.sha256;
  return hashConflict(Object.hasOwn(platforms, platform) ? platforms[platform] : undefined, found.sha256);
}

function hashConflict(pinned: string | undefined, actual: string): string | undefined {
  if (pinned === undefined || pinned === actual) return undefined;
  return `the lock pins the hash ${printable(pinned)}, and the stored archive has ${actual}`;
}
