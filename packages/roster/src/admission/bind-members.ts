import { messageOf, sizeInWords } from '../input/wording.ts';
import { LIMITS } from '../limits.ts';
import { lockConflict } from '../lock/lock-conflict.ts';
import type { Lock } from '../lock/lock.ts';
import { inspectManifest, MANIFEST_FILE } from '../manifest/parse-manifest.ts';
import { RosterRefusal } from '../roster/roster-refusal.ts';
import type { RosterMember } from '../roster/roster.ts';
import type { Registry } from '../store/registry.ts';
import { readZip } from '../zip/read-zip.ts';
import type { AdmittedMember } from './admitted-roster.ts';

type Binding = Pick<AdmittedMember, 'sha256' | 'manifest' | 'isNative' | 'artifact'>;

/** Check 5, which finishes with one member before it looks up the next. */
export function bindMembers(members: readonly RosterMember[], registry: Registry, lock?: Lock): AdmittedMember[] {
  // Reversed, so that a capsule's first entry is the one kept.
  const pins = new Map(lock?.artifacts.toReversed().map((pin) => [pin.name, pin]));
  const bindings = new Map<string, Binding>();

  return members.map(({ name, capsule, version, entry, line }) => {
    const coordinate = `${capsule}@${version}`;
    let binding = bindings.get(coordinate);
    try {
      binding ??= bind(registry, capsule, version);
    } catch (error) {
      throw new RosterRefusal({ kind: 'MemberUnresolvable', member: name, coordinate, reason: messageOf(error) }, line);
    }
    bindings.set(coordinate, binding);

    const member = { name, capsule, version, entry, ...binding };
    const pin = pins.get(capsule);
    const conflict = pin && lockConflict(pin, member, registry.platform);
    if (conflict) throw new RosterRefusal({ kind: 'MemberLockConflict', member: name, capsule, conflict }, line);
    return member;
  });
}

function bind(registry: Registry, capsule: string, version: string): Binding {
  const artifact = registry.resolve(capsule, version);
  if (!artifact) throw new Error('no store has it');
  const { manifest, isNative = artifact.runtime === 'native' } = inspectManifest(
    packedManifest(artifact.bytes),
    registry,
  );
  return { sha256: artifact.sha256, manifest, isNative, artifact };
}

function packedManifest(archive: Uint8Array): Uint8Array {
  const entry = readZip(archive).find(({ name }) => name === MANIFEST_FILE);
  if (!entry || entry.isDirectory || entry.isLink) throw new Error(`its archive has no ${MANIFEST_FILE} at the root`);
  if (entry.size > LIMITS.manifestBytes) {
    throw new Error(`its ${MANIFEST_FILE} is larger than the limit of ${sizeInWords(LIMITS.manifestBytes)}`);
  }
  return entry.read();
}
