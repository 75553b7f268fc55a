import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { detectProject, keysOf } from './detect-project.ts';
import { rememberProject } from './remember-project.ts';
import { parseRemoteUrl } from './remote-url.ts';

function scratch() {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'project-')));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const env = { PATH: process.env.PATH, HOME: root };
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.test', ...args], {
      cwd: root,
      env,
      stdio: 'pipe',
    });
  git('init', 'shop');
  git('-C', 'shop', 'commit', '--allow-empty', '-m', 'first');
  const at = (name) => path.join(root, name);
  return {
    git,
    at,
    projectIn: (name) => detectProject(at(name), env),
    use: (name) => rememberProject(at(name), env),
    init(name, origin) {
      git('init', name);
      git('-C', name, 'remote', 'add', 'origin', origin);
    },
  };
}

test.each([undefined, 'git@example.test:Team/Store.git'])(
  'worktrees, clones, subfolders and symlinks are one project (origin %s)',
  (origin) => {
    const { git, at, projectIn } = scratch();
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
      expect(projectIn(folder)).toMatchObject(expected);
  },
);

test('a folder outside git is its own project, and so is a repository inside another', () => {
  const { git, at, projectIn } = scratch();
  fs.mkdirSync(at('notes'));
  git('init', 'shop/vendor');
  expect(projectIn('notes')).toEqual({ key: at('notes'), name: 'notes' });
  expect(projectIn('shop/vendor').name).toBe('vendor');
});

test('a config as an editor saves it reads the same', () => {
  const { at, projectIn } = scratch();
  const config =
    '\uFEFF[remote "fork"]\r\n\turl = h:fork\r\n\r\n[Remote "origin"] # main\r\n\t; url = h:old\r\n\tURL = "h:team/app" ; now\r\n';
  fs.writeFileSync(at('shop/.git/config'), config);
  expect(projectIn('shop').key).toBe('h/team/app');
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

test.each([
  ['git@ssh.dev.azure.com:v3/acme/Web/shop', 'https://acme@dev.azure.com/acme/Web/_git/shop'],
  ['acme@vs-ssh.visualstudio.com:v3/acme/Web/shop', 'https://acme.visualstudio.com/DefaultCollection/Web/_git/shop'],
  ['git@ssh.dev.azure.com:v3/acme/shop/shop', 'https://dev.azure.com/acme/_git/shop'],
  ['ssh://git@git.example.test:7999/web/shop.git', 'https://git.example.test/scm/web/shop.git'],
  ['ssh://git@ssh.github.com:443/acme/shop.git', 'https://github.com/acme/shop'],
  ['ssh://git@altssh.gitlab.com:443/acme/web/shop.git', 'https://gitlab.com/acme/web/shop.git'],
])('%s and %s are one project', (ssh, https) => {
  const { init, projectIn } = scratch();
  init('one', ssh);
  init('two', https);
  expect(projectIn('one').key).toBe(projectIn('two').key);
});

test('an origin is read through includes and insteadOf, and keeps its written key for what is stored under that', () => {
  const { at, init, projectIn } = scratch();
  fs.writeFileSync(at('.gitconfig'), '[include]\npath = urls\n');
  fs.writeFileSync(at('urls'), '[url "https://example.test/acme/"]\ninsteadOf = work:\n');
  init('one', 'work:shop.git');
  expect(projectIn('one').key).toBe('example.test/acme/shop');
  expect(projectIn('one').keys.slice(0, 2)).toEqual(['work/shop', 'example.test/acme/shop']);
});

test.skipIf(spawnSync('ssh', ['-V']).error)("a host's alias in the SSH config stands for that host", () => {
  const { at, init, projectIn } = scratch();
  fs.mkdirSync(at('.ssh'));
  fs.writeFileSync(at('.ssh/config'), 'Host work\nHostName example.test\nHost git.test\nHostName 192.0.2.1\n');
  init('one', 'git@work:acme/shop.git');
  init('two', 'ssh://git@git.test/acme/shop.git');
  expect(projectIn('one').key).toBe('example.test/acme/shop');
  expect(projectIn('two').key).toBe('git.test/acme/shop');
});

test('a checkout that was used keeps its project through git init, a new origin and a new name', () => {
  const { git, at, init, projectIn, use } = scratch();
  fs.mkdirSync(at('notes'));
  use('notes');
  const { key } = projectIn('notes');

  init('notes', 'https://example.test/acme/notes');
  expect(projectIn('notes').key).toBe(key);
  git('-C', 'notes', 'remote', 'set-url', 'origin', 'https://example.test/acme/journal');
  fs.renameSync(at('notes'), at('journal'));
  expect(projectIn('journal').key).toBe(key);

  use('journal');
  init('clone', 'git@example.test:acme/journal.git');
  expect(projectIn('clone').key).toBe(key);
});

test('another repository does not get the project of the one that had its path, or that it was copied from', () => {
  const { git, at, init, projectIn, use } = scratch();
  use('shop');
  const { key } = projectIn('shop');
  fs.renameSync(at('shop'), at('shop-old'));
  git('init', 'shop');
  expect(keysOf(projectIn('shop'))).not.toContain(key);

  init('template', 'https://example.test/acme/template');
  use('template');
  fs.cpSync(at('template'), at('app'), { recursive: true });
  git('-C', 'app', 'remote', 'set-url', 'origin', 'https://example.test/acme/app');
  expect(keysOf(projectIn('app'))).not.toContain('example.test/acme/template');

  fs.rmSync(at('template'), { recursive: true });
  init('template', 'https://example.test/maya/private');
  expect(keysOf(projectIn('template'))).toEqual(['example.test/maya/private']);
});

test('a checkout that is restored to its path keeps its project', () => {
  const { git, at, projectIn, use } = scratch();
  use('shop');
  git('-C', 'shop', 'remote', 'add', 'origin', 'https://example.test/acme/shop');
  use('shop');
  fs.cpSync(at('shop'), at('backup'), { recursive: true });
  fs.rmSync(at('shop'), { recursive: true });
  fs.renameSync(at('backup'), at('shop'));
  expect(projectIn('shop').key).toBe(at('shop/.git'));
});
