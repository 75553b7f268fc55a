import fs from 'node:fs';
import { fileRegistry, parseLock } from '@crewline/roster';
import { expect, test } from 'vitest';
import { manifest, roster, scratchProject, thrownBy } from '../../test/scratch-project.ts';
import { admitProject, lockProject } from './admit-project.ts';
import { packCapsule } from './pack-capsule.ts';

function locking(files: Record<string, string>) {
  const project = scratchProject({
    'roster.yaml': roster('chef@1.10'),
    'capsules/chef/murmur.yaml': manifest('chef', '1.10'),
    ...files,
  });
  return { ...project, lock: () => lockProject(project.folder, { env: project.env }) };
}

test('writes a new lock once', () => {
  const { lock, read } = locking({});
  const [{ sha256, change }] = lock().pins;
  expect(change).toBe('added');
  expect(read('murmur.lock')).toBe(
    `lock_version: 2\nartifacts:\n  - name: chef\n    resolved_version: "1.10"\n    sha256:\n      any: ${sha256}\n`,
  );
  expect(lock().pins).toMatchObject([{ change: 'unchanged' }]);
});

test('keeps the entries, keys and comments that are not its own, also those shared by an alias', () => {
  const text = (version: string, hash: string, shared: string) => `# Reviewed.
lock_version: 2
note: null
artifacts:
  - name: chef
    resolved_version: ${version} # ask first
    sha256: &hash { any: ${hash} }
    origin: operator
  - name: oven
    resolved_version: 2.10
    sha256: ${shared}
`;
  const { lock, read } = locking({ 'murmur.lock': text('0.9', '007', '*hash') });
  const [{ sha256 }] = lock().pins;
  expect(read('murmur.lock')).toBe(text('"1.10"', sha256, '{ any: 007 }'));
});

test.each([
  ['1.10', { other: 'abc' }],
  ['0.9', {}],
])("a native capsule locked at %s keeps of the other platforms' hashes %j", (version, kept) => {
  const { lock, read, folder, env } = locking({
    'capsules/chef/murmur.yaml': manifest('chef', '"1.10"', 'runtime: tool\nexecution: native'),
    'murmur.lock': `lock_version: 2\nartifacts: [{ name: chef, resolved_version: ${version}, sha256: { platforms: { other: abc } } }]`,
  });
  const [{ sha256 }] = lock().pins;
  const platforms = { ...kept, [fileRegistry({ projectDir: folder }).platform]: sha256 };
  expect(parseLock(read('murmur.lock')).artifacts[0].sha256).toEqual({ platforms });
  expect(admitProject(folder, { env }).unpacked).toEqual([]);
});

test('a project that is its own capsule stays locked', () => {
  const { folder, env } = scratchProject({ 'roster.yaml': roster('chef@1.0.0'), 'murmur.yaml': manifest('chef') });
  packCapsule(folder, folder);
  lockProject(folder, { env });
  expect(admitProject(folder, { env }).unpacked).toEqual([]);
});

test('writes nothing for one capsule at two versions, or over a lock that it cannot read', () => {
  const { lock, write, at } = locking({ 'capsules/next/murmur.yaml': manifest('chef', '2') });
  write('roster.yaml', roster('chef@1.10', 'chef@2'));
  expect(lock).toThrow('m0 runs chef@1.10 and m1 runs chef@2');
  write('murmur.lock', 'lock_version: 3\nartifacts: []');
  expect(thrownBy(lock)).toMatchObject({ code: 'invalid_lock', details: { code: 'E-RUN-003' } });
  expect(fs.existsSync(at('.murmur'))).toBe(false);
});
