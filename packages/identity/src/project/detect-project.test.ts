import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { detectProject } from './detect-project.ts';
import { parseRemoteUrl } from './remote-url.ts';

function scratch() {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'project-')));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.test', ...args], {
      cwd: root,
      env: { PATH: process.env.PATH, HOME: root },
      stdio: 'pipe',
    });
  git('init', 'shop');
  git('-C', 'shop', 'commit', '--allow-empty', '-m', 'first');
  return { git, at: (name) => path.join(root, name) };
}

test.each([undefined, 'git@example.test:Team/Store.git'])(
  'worktrees, clones, subfolders and symlinks are one project (origin %s)',
  (origin) => {
    const { git, at } = scratch();
    if (origin) git('-C', 'shop', 'remote', 'add', 'origin', origin);
    git('-C', 'shop', 'worktree', 'add', '../tree');
    git('clone', 'shop', 'copy');
    git('clone', '--bare', `file://${at('copy')}`, 'bare.git');
    fs.mkdirSync(at('shop/src/deep'), { recursive: true });
    fs.symlinkSync(at('shop/src'), at('link'));

    const expected = origin
      ? { key: 'example.test/team/store', name: 'Store' }
      : { key: at('shop/.git'), name: 'shop' };
    for (const folder of ['shop', 'tree', 'copy', 'bare.git', 'shop/src/deep', 'link'])
      expect(detectProject(at(folder))).toEqual(expected);
  },
);

test('a folder outside git is its own project, and so is a repository inside another', () => {
  const { git, at } = scratch();
  fs.mkdirSync(at('notes'));
  git('init', 'shop/vendor');
  expect(detectProject(at('notes'))).toEqual({ key: at('notes'), name: 'notes' });
  expect(detectProject(at('shop/vendor')).name).toBe('vendor');
});

test('a config as an editor saves it reads the same', () => {
  const { at } = scratch();
  const config =
    '\uFEFF[remote "fork"]\r\n\turl = h:fork\r\n\r\n[Remote "origin"] # main\r\n\t; url = h:old\r\n\tURL = "h:team/app" ; now\r\n';
  fs.writeFileSync(at('shop/.git/config'), config);
  expect(detectProject(at('shop')).key).toBe('h/team/app');
});

test.each([
  'https://example.test/team/shop',
  'https://name:secret@Example.test:443/team/shop.git/',
  'ssh://git@example.test:22/team/shop.git',
  'git@example.test:Team/shop.git',
  'example.test:/team/shop',
])('%s has the one key, without its credentials', (url) => {
  expect(parseRemoteUrl(url)).toEqual({ key: 'example.test/team/shop', name: 'shop' });
});
