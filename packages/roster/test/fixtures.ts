import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { zipOf } from './zip.ts';

export const BARE = 'name: any\nversion: 0.1.0\n';
export const SERVES = 'exports: { peer_tasks: { accept: true } }\n';
export const AUTHENTICATES = 'network: { authentication: { scheme: bearer } }\n';
export const PEER = BARE + SERVES + AUTHENTICATES;

export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}

export function scratchFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'crewline-roster-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function artifactOf(manifest, bytes = zipOf([{ name: 'murmur.yaml', data: manifest }])) {
  return { bytes, sha256: createHash('sha256').update(bytes).digest('hex'), path: 'memory' };
}

/** `capsules` gives each capsule's manifest or artifact, at any version. */
export function memoryRegistry(capsules) {
  const resolve = (name) => (typeof capsules[name] === 'string' ? artifactOf(capsules[name]) : capsules[name]);
  return { platform: 'linux-x86_64', resolve: vi.fn(resolve) };
}

export function install(stem, manifest = PEER) {
  const { bytes, sha256 } = artifactOf(manifest);
  fs.mkdirSync(path.dirname(stem), { recursive: true });
  fs.writeFileSync(`${stem}.mur.zip`, bytes);
  fs.writeFileSync(`${stem}.sha256`, `${sha256}\n`);
  return sha256;
}

/** From `'*lead coder second=coder'`: a star marks an entry member, and `=` names a capsule. Lines count from 1. */
export function rosterOf(names, rules = []) {
  const members = names.split(' ').map((word, index) => {
    const [name, capsule = name] = word.replace('*', '').split('=');
    return { name, capsule, version: '0.1.0', entry: word.startsWith('*'), line: index + 1 };
  });
  const ruleOf = ([from, ...to], index) => ({ from, to, line: 101 + index });
  return { members, reachability: rules === 'all' ? rules : rules.map(ruleOf) };
}
