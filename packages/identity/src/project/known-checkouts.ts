import fs from 'node:fs';
import path from 'node:path';
import { locateHome, prepareHome, writeAtomically, type Environment } from '@crewline/home';
import type { ProjectIdentity } from '@crewline/protocol/wire';

// The home remembers the project of each checkout that has been used. A record is filed under the checkout's id, its
// path and its origin, each in a small file of its own, so that a hook reads one file and no writer needs a lock.

export interface KnownCheckout {
  id: string;
  root: string;
  origin?: string;
  project: ProjectIdentity;
  /** A person chose the project. */
  isChosen?: boolean;
}

export type RecordName = { id: string } | { root: string } | { originKey: string };

function fileOf(env: Environment, name: RecordName): string {
  const base = 'id' in name ? name.id : 'root' in name ? `at-${name.root}` : `of-${name.originKey}`;
  // A name that is too long for one file is spread over folders.
  const parts = encodeURIComponent(base.toWellFormed()).match(/.{1,200}/g) ?? [];
  return `${[locateHome(env).checkouts, ...parts].join(path.sep)}.json`;
}

/** A home that cannot be read knows no checkout. Whatever needs that home next says what is wrong with it. */
function readFile(locate: () => string): KnownCheckout | undefined {
  try {
    const record = JSON.parse(fs.readFileSync(locate(), 'utf8')) as KnownCheckout;
    return typeof record.project.key === 'string' ? record : undefined;
  } catch {
    return undefined;
  }
}

export function readRecord(env: Environment, name: RecordName): KnownCheckout | undefined {
  return readFile(() => fileOf(env, name));
}

export function writeRecord(env: Environment, names: RecordName[], record: KnownCheckout): void {
  prepareHome(locateHome(env));
  for (const name of names) writeAtomically(fileOf(env, name), `${JSON.stringify(record)}\n`);
}

/** Every checkout that the home has a record of. It may have been moved or deleted since. */
export function knownCheckouts(env: Environment): KnownCheckout[] {
  const { checkouts } = locateHome(env);
  const files = fs.existsSync(checkouts) ? fs.readdirSync(checkouts, { recursive: true, encoding: 'utf8' }) : [];
  return files
    .filter((file) => /^at-.*\.json$/.test(file))
    .flatMap((file) => readFile(() => path.join(checkouts, file)) ?? []);
}
