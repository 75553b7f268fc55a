import fs from 'node:fs';
import { zipSync, type ZipOptions } from 'fflate';
import { expect, test } from 'vitest';
import { scratchProject, thrownBy } from '../../test/scratch-project.ts';
import { entriesProblem } from './capsule-files.ts';
import { unpackCapsule } from './unpack-capsule.ts';

const zip = (names: string[], options: ZipOptions = {}) =>
  zipSync(Object.fromEntries(names.map((name) => [name, Buffer.from(name.endsWith('/') ? '' : 'text')])), options);
const withMode = (mode: number): ZipOptions => ({ os: 3, attrs: mode * 0x10000 });

test('writes the files, and keeps of their mode only the executable bit', () => {
  const { at, read } = scratchProject();
  unpackCapsule(zip(['bin/', 'bin/run', './b'], withMode(0o104777)), at('new/out'));
  expect([read('new/out/bin/run'), read('new/out/b')]).toEqual(['text', 'text']);
  expect(fs.statSync(at('new/out/bin/run')).mode & 0o7122).toBe(0o100);
});

test.each([
  [['../up']],
  [['a/../../up']],
  [['C:up']],
  [['a\\b']],
  [['a\0b']],
  [['.']],
  [['a', './a']],
  [['Read.md', 'read.md']],
  [['Lib/a', 'lib/b']],
  [['\u00e9', 'e\u0301']],
  [['a', 'a/b']],
  [['a/b', 'a']],
])('refuses %j before it writes anything', (names) => {
  const { folder, at } = scratchProject();
  expect(thrownBy(() => unpackCapsule(zip(['fine', ...names]), at('out')))).toMatchObject({ code: 'cannot_start' });
  expect(fs.readdirSync(folder)).toEqual([]);
});

test('refuses an absolute path, a link, too much content and what is no zip', () => {
  const { folder, at } = scratchProject();
  expect(() => unpackCapsule(zip([at('beside')]), at('out'))).toThrow('absolute path');
  expect(() => unpackCapsule(zip(['link'], withMode(0o120777)), at('out'))).toThrow('symbolic link');
  expect(thrownBy(() => unpackCapsule(Buffer.from('no'), at('out')))).toMatchObject({ code: 'cannot_start' });
  expect(entriesProblem([{ name: 'a', size: 2 ** 30, isDirectory: false, isLink: false }])).toContain('MiB');
  expect(fs.readdirSync(folder)).toEqual([]);
});

test('leaves a folder that exists alone, and none of its own after a failure', () => {
  const { folder, at, read } = scratchProject({ 'old/a': 'mine' });
  expect(thrownBy(() => unpackCapsule(zip(['a']), at('old')))).toMatchObject({ code: 'cannot_start' });
  expect(read('old/a')).toBe('mine');

  const damaged = Buffer.from(zip(['a', 'b'], { level: 0 }));
  damaged.write('next', damaged.lastIndexOf('text'));
  expect(thrownBy(() => unpackCapsule(damaged, at('out')))).toMatchObject({ code: 'cannot_start' });
  expect(fs.readdirSync(folder)).toEqual(['old']);
});
