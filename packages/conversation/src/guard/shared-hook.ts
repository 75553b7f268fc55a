import fs from 'node:fs';
import { writeAtomically } from '@crewline/home';
import type { Hook } from './find-hook.ts';

// A hooks folder outside the repository may serve others, so a list beside the hook says which of them use the guard.

export function noteUser(hook: Hook, gitDirectory: string): void {
  const users = readUsers(hook);
  if (!users.includes(gitDirectory)) writeUsers(hook, [...users, gitDirectory]);
}

/** Gives the repositories that still need the guard in this hook. */
export function dropUser(hook: Hook, gitDirectory: string): string[] {
  const others = readUsers(hook).filter((user) => user !== gitDirectory && fs.existsSync(user));
  writeUsers(hook, others);
  return others;
}

function listOf({ file }: Hook): string {
  return `${file}.crewline-repositories`;
}

function readUsers(hook: Hook): string[] {
  return fs.existsSync(listOf(hook)) ? fs.readFileSync(listOf(hook), 'utf8').split('\n').filter(Boolean) : [];
}

function writeUsers(hook: Hook, users: string[]): void {
  if (users.length > 0) writeAtomically(listOf(hook), `${users.join('\n')}\n`);
  else if (fs.existsSync(listOf(hook))) fs.rmSync(listOf(hook));
}
