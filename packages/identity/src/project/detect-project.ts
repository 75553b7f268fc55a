import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { gitDirectoryAt, realPath } from '@crewline/git';
import type { Environment } from '@crewline/home';
import { MAX_PROJECT_KEYS, type ProjectIdentity } from '@crewline/protocol/wire';
import { checkoutAt, folderId, type Checkout } from './checkout.ts';
import { readRecord, type KnownCheckout } from './known-checkouts.ts';
import { canonicalKey, parseRemoteUrl } from './remote-url.ts';
import { resolveOrigin } from './resolve-origin.ts';

/** Clones of local clones are followed this far, which also ends a loop. */
const MAX_HOPS = 8;

/** Worktrees, clones, subfolders and symlinks of one repository all give the same project. It writes nothing. */
export function detectProject(cwd: string, env: Environment): ProjectIdentity {
  return projectOf(checkoutAt(cwd), env);
}

/** A checkout that has been used keeps its project, whatever becomes of its origin and its name. */
export function projectOf(checkout: Checkout, env: Environment, hopsLeft = MAX_HOPS): ProjectIdentity {
  return recordOf(checkout, env)?.project ?? inferProject(checkout, env, hopsLeft);
}

export function recordOf({ id, root, origin }: Checkout, env: Environment): KnownCheckout | undefined {
  const own = id === undefined ? undefined : readRecord(env, { id });
  // Without a time of birth the inode may be a deleted folder's, so its path or its origin has to agree too.
  if (own && (!own.id.endsWith('-0') || own.root === root || (origin !== undefined && own.origin === origin)))
    return own;
  // A folder that is cloned again, restored or mounted anew has another id, and is still the same checkout.
  const previous = readRecord(env, { root });
  return previous && previous.origin === origin && !wasRenamed(previous, env) ? previous : undefined;
}

function wasRenamed({ id, root }: KnownCheckout, env: Environment): boolean {
  if (readRecord(env, { id })?.root !== root) return true;
  const parent = path.dirname(root);
  try {
    return fs.readdirSync(parent).some((name) => folderId(path.join(parent, name)) === id);
  } catch {
    return false;
  }
}

function inferProject(checkout: Checkout, env: Environment, hopsLeft: number): ProjectIdentity {
  const { root, gitDirectory, id = '' } = checkout;
  const isPathReused = readRecord(env, { root }) !== undefined;
  // The bus may have a project from when this folder had no origin, or was no repository.
  const pathKeys = isPathReused ? [] : [gitDirectory ?? root, root];
  const url = resolveOrigin(checkout, env);
  if (url === undefined) {
    const key = (gitDirectory ?? root) + (isPathReused ? `#${id}` : '');
    return withKeys({ key, name: nameOf(root) }, pathKeys);
  }
  const remote = remoteOf(checkout, url);
  if (!remote) return projectOfSource(realPath(path.resolve(root, localPathOf(url))), env, hopsLeft);
  const ofOtherClone = remote.keys.map((originKey) => readRecord(env, { originKey })?.project).find(Boolean);
  const inherited = ofOtherClone ? keysOf(ofOtherClone) : [];
  return withKeys(ofOtherClone ?? remote, [...remote.keys, ...inherited, ...pathKeys]);
}

/** What the origin alone says. The spelling in the config comes first among its keys, as a project may be stored under it. */
export function remoteOf({ origin }: Checkout, url: string | undefined): Required<ProjectIdentity> | undefined {
  const [written, resolved] = [origin, url].map((text) => (text === undefined ? undefined : parseRemoteUrl(text)));
  if (!resolved) return undefined;
  const key = canonicalKey(resolved.key);
  return { key, name: resolved.name, keys: [...new Set([written?.key ?? key, key])] };
}

/** For a clone of a repository on this machine. */
function projectOfSource(source: string, env: Environment, hopsLeft: number): ProjectIdentity {
  const folder = [source, `${source}.git`].find((candidate) => gitDirectoryAt(candidate) !== undefined);
  if (folder === undefined || hopsLeft === 0) return { key: source, name: nameOf(source) };
  return projectOf(checkoutAt(folder), env, hopsLeft - 1);
}

/** In the order in which they count. */
export function keysOf({ key, keys = [] }: ProjectIdentity): string[] {
  return [...new Set([...keys, key])];
}

function withKeys({ key, name }: ProjectIdentity, candidates: string[]): ProjectIdentity {
  const keys = keysOf({ key, name, keys: [...new Set(candidates)].slice(0, MAX_PROJECT_KEYS - 1) });
  return keys.length === 1 ? { key, name } : { key, name, keys };
}

function nameOf(repository: string): string {
  return path.basename(repository, '.git');
}

function localPathOf(origin: string): string {
  try {
    return origin.startsWith('file:') ? fileURLToPath(origin) : origin;
  } catch {
    return origin;
  }
}
