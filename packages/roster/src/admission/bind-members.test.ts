import { describe, expect, it } from 'vitest';
import { artifactOf, BARE, memoryRegistry, rosterOf, thrownBy } from '../../test/fixtures.ts';
import { zipOf } from '../../test/zip.ts';
import { admitRoster, LIMITS } from '../index.ts';

const NATIVE = `${BARE}runtime: tool\nimplementation: native\n`;
const packed = (...entries) => artifactOf('', zipOf(entries));
const pin = (sha256, resolvedVersion = '0.1.0') => ({ name: 'a', resolvedVersion, sha256 });
const admitOne = (capsule, ...artifacts) => admitRoster(rosterOf('*a'), memoryRegistry({ a: capsule }), { artifacts });

describe('binding members', () => {
  it('looks a shared capsule up once', () => {
    const registry = memoryRegistry({ a: BARE });
    const { members } = admitRoster(rosterOf('*a b=a c=a'), registry);
    expect(registry.resolve).toHaveBeenCalledTimes(1);
    expect(members[2].manifest).toBe(members[0].manifest);
  });

  it.each([
    ['no store has it', undefined],
    ['not a zip', artifactOf('', Buffer.from('text'))],
    ['no murmur.yaml at the root', packed({ name: 'a/murmur.yaml', data: BARE })],
    ['larger than the limit', packed({ name: 'murmur.yaml', data: BARE, size: LIMITS.manifestBytes + 1 })],
    ['not UTF-8', packed({ name: 'murmur.yaml', data: [0xff] })],
    ['version is missing', 'name: a'],
  ])('cannot resolve a member: %s', (reason, capsule) => {
    expect(thrownBy(() => admitOne(capsule)).details).toEqual({
      kind: 'MemberUnresolvable',
      code: 'E-ROS-007',
      line: 1,
      member: 'a',
      coordinate: 'a@0.1.0',
      reason: expect.stringContaining(reason),
      fix: expect.stringContaining('crewline capsule pack'),
    });
  });

  it.each([
    [NATIVE, 'wasm', true],
    [`${NATIVE}execution: static`, 'native', false],
    [`${BARE}runtime: capsule\nexecution: native`, undefined, true],
    [`${BARE}runtime: capsule\nimplementation: native`, 'native', false],
    [BARE, 'native', true],
    [`${BARE}execution: native`, undefined, false],
  ])('takes %j, stored as %s, to be native: %s', (manifest, runtime, isNative) => {
    expect(admitOne({ ...artifactOf(manifest), runtime }).entry.isNative).toBe(isNative);
  });
});

describe('the lock', () => {
  const [plain, native] = [BARE, NATIVE].map((manifest) => artifactOf(manifest).sha256);

  it.each([
    ['no entry', BARE, []],
    ['the first entry alone', BARE, [pin({ any: plain }), pin({ any: 'other' })]],
    ["this platform's hash", NATIVE, [pin({ platforms: { 'linux-x86_64': native, mac: 'other' } })]],
    ['other platforms only', NATIVE, [pin({ platforms: { mac: 'other' } })]],
  ])('agrees by %s', (_, manifest, pins) => {
    expect(admitOne(manifest, ...pins).members).toHaveLength(1);
  });

  it.each([
    ['pins version', BARE, pin({ any: plain }, '0.1')],
    ['pins the hash', BARE, pin({ any: plain.toUpperCase() })],
    ['pins the hash', NATIVE, pin({ platforms: { 'linux-x86_64': plain } })],
    ['is native', NATIVE, pin({ any: native })],
    ['is not native', BARE, pin({ platforms: { 'linux-x86_64': plain } })],
  ])('conflicts: %s', (conflict, manifest, entry) => {
    expect(thrownBy(() => admitOne(manifest, entry)).details).toMatchObject({
      kind: 'MemberLockConflict',
      code: 'E-REG-005',
      conflict: expect.stringContaining(conflict),
      fix: expect.stringContaining('crewline roster lock'),
    });
  });

  it('is compared before the next member is looked up', () => {
    const registry = memoryRegistry({ a: BARE });
    const refusal = thrownBy(() => admitRoster(rosterOf('*x=a b'), registry, { artifacts: [pin({ any: 'other' })] }));
    expect(refusal.details).toMatchObject({ member: 'x', capsule: 'a' });
    expect(registry.resolve).toHaveBeenCalledTimes(1);
  });
});
