import { printable, quote } from '../input/wording.ts';

const CAPSULE = /^[a-z0-9]([a-z0-9-]{0,98}[a-z0-9])?$/;
const FLOATING = /^(latest|stable|edge)$/i;

/** Undefined for a valid name. */
export function capsuleProblem(capsule: string): string | undefined {
  if (CAPSULE.test(capsule)) return undefined;
  return `must be 1 to 100 of a-z, 0-9 and hyphens, with no hyphen first or last, not ${quote(capsule)}`;
}

/** Undefined for a valid version. */
export function versionProblem(version: string): string | undefined {
  if (version.trim() === '') return 'is blank';
  if (FLOATING.test(version)) return `must be exact, such as 1.0.0, not ${quote(version)}`;
  // It becomes a folder's name.
  if (/[/\\]|\.\./.test(version)) return `must not hold a slash, a backslash or "..", as ${quote(version)} does`;
  return undefined;
}

export function printableCoordinate({ capsule, version }: { capsule: string; version: string }): string {
  return `${printable(capsule)}@${printable(version)}`;
}
