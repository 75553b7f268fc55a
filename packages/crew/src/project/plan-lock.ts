import fs from 'node:fs';
import path from 'node:path';
import { BusError } from '@crewline/protocol/wire';
import { parseLock, type AdmittedMember, type AdmittedRoster } from '@crewline/roster';
import { isMap, isScalar, parse, parseDocument, Scalar, visit, YAMLMap, type Document, type YAMLSeq } from 'yaml';
import { LOCK_FILE, ROSTER_FILE, saveFile, statOf } from './files.ts';
import { explain } from './refusals.ts';

export interface LockPlan {
  file: string;
  pins: { capsule: string; version: string; sha256: string; change: 'added' | 'updated' | 'unchanged' }[];
  save(): void;
}

const EMPTY_LOCK = 'lock_version: 2\nartifacts: []\n';

/** Pins the roster's capsules in a lock that is absent or valid. Whatever else it holds stays. */
export function planLock(project: string, { members }: AdmittedRoster, platform: string): LockPlan {
  const file = path.join(project, LOCK_FILE);
  // Under this schema every value is text, so that nobody's version 1.10 comes back as 1.1.
  const document = parseDocument(statOf(file) ? fs.readFileSync(file, 'utf8') : EMPTY_LOCK, { schema: 'failsafe' });
  expandAliases(document);
  const artifacts = document.get('artifacts') as YAMLSeq<YAMLMap>;
  if (artifacts.items.length === 0) artifacts.flow = false;

  const pins = onePerCapsule(members).map((member): LockPlan['pins'][number] => {
    const { capsule, version, sha256 } = member;
    const existing = artifacts.items.find((entry) => entry.get('name') === capsule);
    const entry = existing ?? new YAMLMap();
    const before = JSON.stringify(entry);
    pin(entry, member, platform);
    if (!existing) artifacts.add(entry);
    const isSame = JSON.stringify(entry) === before;
    return { capsule, version, sha256, change: existing ? (isSame ? 'unchanged' : 'updated') : 'added' };
  });

  const text = document.toString({ lineWidth: 0 });
  try {
    parseLock(text);
  } catch (error) {
    throw explain(error);
  }
  return {
    file,
    pins,
    save() {
      if (pins.some(({ change }) => change !== 'unchanged')) saveFile(file, text);
    },
  };
}

function onePerCapsule(members: AdmittedMember[]): AdmittedMember[] {
  const firsts = new Map<string, AdmittedMember>();
  for (const member of members) {
    const { name, capsule, version } = member;
    const first = firsts.get(capsule) ?? member;
    firsts.set(capsule, first);
    if (first.version === version) continue;
    throw new BusError(
      'invalid_lock',
      `A lock pins one version of a capsule, but ${first.name} runs ${capsule}@${first.version} and ${name} runs ` +
        `${capsule}@${version}. Give them one version in ${ROSTER_FILE}, or rename one of the capsules.`,
      { code: 'E-REG-005', capsule, versions: [first.version, version] },
    );
  }
  return [...firsts.values()];
}

function pin(entry: YAMLMap, { capsule, version, sha256, isNative }: AdmittedMember, platform: string): void {
  const isSameVersion = entry.get('resolved_version') === version;
  setText(entry, 'name', capsule);
  setText(entry, 'resolved_version', version);
  const hashes = mapAt(entry, 'sha256');
  // The other platforms' hashes of another version could never match.
  if (!isNative || !isSameVersion) hashes.delete('platforms');
  if (isNative) hashes.delete('any');
  setText(isNative ? mapAt(hashes, 'platforms') : hashes, isNative ? platform : 'any', sha256);
}

function mapAt(parent: YAMLMap, key: string): YAMLMap {
  const existing = parent.get(key);
  const map = isMap(existing) ? existing : new YAMLMap();
  parent.set(key, map);
  return map;
}

function setText(map: YAMLMap, key: string, text: string): void {
  const existing = map.get(key, true);
  if (existing?.value === text) return;
  // The node is kept, and its comment with it.
  const scalar = isScalar(existing) ? existing : new Scalar(text);
  scalar.value = text;
  if (!/^[\w.-]+$/.test(text) || parse(text) !== text) scalar.type = Scalar.QUOTE_DOUBLE;
  map.set(key, scalar);
}

/** Or a change to one entry would show in every other that shares a value with it. */
function expandAliases(document: Document): void {
  visit(document, {
    Alias(_, alias) {
      const copy = alias.resolve(document)?.clone() as Scalar | YAMLMap | YAMLSeq | undefined;
      if (copy) delete copy.anchor;
      return copy;
    },
  });
}
