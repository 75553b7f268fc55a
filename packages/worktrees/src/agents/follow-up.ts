import fs from 'node:fs';
import { writeAtomically } from '@crewline/home';
import { lstat, readState } from '../files.ts';

/** The guard leaves this for the hook after a command whose result must be recorded at once. */
export interface FollowUp {
  call: string;
  worktree: string;
  repository: string;
  at: number;
  /** For a command that pushes to the stash, the entries that were there. */
  stashesBefore?: string[];
}

const fileOf = (base: string): string => `${base}.next`;

export function leaveFollowUp(base: string, followUp: FollowUp): void {
  writeAtomically(fileOf(base), JSON.stringify(followUp));
}

export function readFollowUp(base: string): FollowUp | undefined {
  return lstat(fileOf(base)) && (readState(fileOf(base)) as FollowUp | undefined);
}

export function removeFollowUp(base: string): void {
  fs.rmSync(fileOf(base), { force: true });
}
