import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { detectPlace } from './detect-place.ts';
import { toProjectPath, toProjectPatterns } from './project-paths.ts';

const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'paths-[a]-')));
const at = (name) => path.join(root, name);
const env = { PATH: process.env.PATH, HOME: root };
const stored = (typed, folder = 'shop') => toProjectPatterns([typed.replace('ROOT', root)], at(folder), env)[0];

beforeAll(() => {
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.test', ...args], {
      cwd: root,
      env,
      stdio: 'pipe',
    });
  for (const repository of ['shop', 'other', 'shop/vendor']) git('init', repository);
  git('-C', 'shop', 'commit', '--allow-empty', '-m', 'first');
  git('-C', 'shop', 'worktree', 'add', '../tree');
  git('-C', 'shop', 'worktree', 'add', '.trees/inner');
  git('clone', 'shop', 'copy');
  for (const folder of ['shop/src/auth', 'shop/app/[id]', 'shop/!old', 'notes'])
    fs.mkdirSync(at(folder), { recursive: true });
  for (const file of ['shop/src/a.ts', 'shop/app/[id]/page.tsx']) fs.writeFileSync(at(file), '');
  const links = {
    link: 'shop',
    'shop/auth': 'src/auth',
    'shop/alias.ts': 'src/a.ts',
    'shop/dangling': 'src/new.ts',
    'shop/out': '../other',
    'shop/loop': 'loop',
  };
  for (const [link, target] of Object.entries(links)) fs.symlinkSync(target, at(link));
});
afterAll(() => fs.rmSync(root, { recursive: true }));

test.each([
  ['src/a.ts', 'shop'],
  ['./src//a.ts/', 'shop'],
  ['../a.ts', 'shop/src/auth'],
  ['missing/../src/a.ts', 'link'],
  ['auth/../a.ts', 'shop'],
  ['../a.ts', 'shop/auth'],
  ['alias.ts', 'shop'],
  ['src/a\\.ts', 'shop'],
  ['ROOT/link/src/a.ts', 'shop/app'],
  ['../tree/src/a.ts', 'shop'],
  ['.trees/inner/src/a.ts', 'shop'],
  ['ROOT/copy/src/a.ts', 'tree'],
  ['src/a.ts', 'notes'],
])('%s in %s is src/a.ts', (typed, folder) => {
  expect(stored(typed, folder)).toBe('src/a.ts');
});

test.each([
  ['.', 'shop', '**'],
  ['..', 'shop/src', '**'],
  ['.', 'shop/src', 'src'],
  ['auth/new/deep.ts', 'shop', 'src/auth/new/deep.ts'],
  ['dangling', 'shop', 'src/new.ts'],
  ['loop/a', 'shop', 'loop/a'],
  ['cafe\u0301/*e\u0301', 'shop', 'caf\u00e9/*\u00e9'],
  ['../auth/**//./*.{ts,css}/', 'shop/app', 'src/auth/**/*.{ts,css}'],
  ['ROOT/shop/{src/a,b}', 'shop', '{src/a,b}'],
  ['*.tsx', 'shop/app/[id]', 'app/\\[id\\]/*.tsx'],
  ['app/[id]/page.tsx', 'shop', 'app/\\[id\\]/page.tsx'],
  ['app/\\[id]/page.tsx', 'shop', 'app/\\[id\\]/page.tsx'],
  ['app/[id]/new.tsx', 'shop', 'app/\\[id\\]/new.tsx'],
  ['app/[ab]/page.tsx', 'shop', 'app/[ab]/page.tsx'],
  ['!old/a', 'shop', '\\!old/a'],
  ['vendor/lib.c', 'shop', 'vendor/lib.c'],
])('%s in %s is %s', (typed, folder, expected) => {
  expect(stored(typed, folder)).toBe(expected);
});

test.each([
  ['..', 'outside_project'],
  ['../../../other/a', 'outside_project'],
  ['../out/a', 'outside_project'],
  ['ROOT/shop2/a', 'outside_project'],
  ['ROOT/*/src', 'outside_project'],
  ['', 'invalid_pattern'],
  ['!a.ts', 'invalid_pattern'],
  ['*/../a', 'invalid_pattern'],
  ['a\0b', 'invalid_pattern'],
])('%j is refused as %s', (typed, code) => {
  expect(() => stored(typed, typed === '..' ? 'shop' : 'shop/src')).toThrow(expect.objectContaining({ code }));
});

test('a file to edit is literal, and names the worktree that it is in', () => {
  const { worktree } = detectPlace(at('link/src'));
  expect(toProjectPath('../app/[x]/*e\u0301', at('link/src'), env)).toEqual({ path: 'app/[x]/*\u00e9', worktree });
  expect(toProjectPath(at('link/alias.ts'), at('tree'), env)).toEqual({ path: 'src/a.ts', worktree });
  expect(toProjectPath('.trees/inner/a', at('shop'), env)).toEqual({ path: 'a', worktree: at('shop/.trees/inner') });
  expect(toProjectPath('a', at('notes'), env)).toEqual({ path: 'a', worktree: at('notes') });
  for (const file of ['out/a', '../notes/a', '.']) expect(toProjectPath(file, at('shop'), env)).toBeUndefined();
});
