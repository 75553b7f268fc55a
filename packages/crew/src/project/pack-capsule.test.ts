import fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { manifest, scratchProject, thrownBy } from '../../test/scratch-project.ts';
import { capsuleFiles } from './capsule-files.ts';
import { packCapsule, projectFor } from './pack-capsule.ts';

const FILES = { 'c/murmur.yaml': manifest('chef'), 'c/main.mjs': '1', 'c/bin/é.sh': '2' };

test('the hash follows the content and the executable bit, and nothing else', () => {
  const { folder, at, write, read } = scratchProject(FILES);
  const pack = () => packCapsule(at('c'), folder);
  const first = pack();
  expect(first.files).toEqual(['bin/é.sh', 'main.mjs', 'murmur.yaml']);
  expect(read('.murmur/artifacts/chef/1.0.0/chef-1.0.0.sha256')).toBe(first.sha256);

  for (const name of ['.git/HEAD', '.murmur/x', 'bin/.DS_Store', '.main.mjs.swp', 'main.mjs~']) write(`c/${name}`, '');
  fs.utimesSync(at('c/main.mjs'), 5, 5);
  fs.chmodSync(at('c/main.mjs'), 0o600);
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const zone of ['Pacific/Kiritimati', 'America/St_Johns']) {
    vi.stubEnv('TZ', zone);
    expect(pack().sha256).toBe(first.sha256);
  }

  fs.chmodSync(at('c/bin/é.sh'), 0o700);
  expect(pack().sha256).not.toBe(first.sha256);
  expect(capsuleFiles(fs.readFileSync(first.path)).map((file) => file.isExecutable)).toEqual([true, false, false]);
});

test('the same files have the same hash in every release, or locks would break', () => {
  const { folder, at } = scratchProject(FILES);
  expect(packCapsule(at('c'), folder).sha256).toMatchInlineSnapshot(
    `"6e82c0e6e28b702089cd85bef8dd02f035893f3676eb527cb4ed10bae57cb36f"`,
  );
});

test.each([
  [manifest('../up'), "A capsule's name"],
  [manifest('chef', '../../up'), "A capsule's version"],
  [manifest('chef', '1', 'crewline: { harness: codex, prompt: job.md }'), '"job.md" is missing'],
  ['name: [', 'not valid YAML'],
])('refuses the manifest %j', (text, reason) => {
  const { folder, at } = scratchProject({ 'c/murmur.yaml': text });
  const message = expect.stringContaining(reason);
  expect(thrownBy(() => packCapsule(at('c'), folder))).toMatchObject({ code: 'invalid_capsule', message });
  expect(fs.readdirSync(folder)).toEqual(['c']);
});

test('refuses a link', () => {
  const { folder, at } = scratchProject(FILES);
  fs.symlinkSync('main.mjs', at('c/link'));
  expect(() => packCapsule(at('c'), folder)).toThrow('"link" is a symbolic link');
});

test('the project is the current folder with a roster, else the nearest above the capsule, else the current', () => {
  const { folder, at } = scratchProject({ 'a/roster.yaml': '', 'b/roster.yaml': '' });
  expect(projectFor('../b/capsules/c', at('a'))).toBe(at('a'));
  expect(projectFor('b/capsules/c', folder)).toBe(at('b'));
  expect(projectFor('c', folder)).toBe(folder);
});
