import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { detectPlace } from './detect-place.ts';

test.for(['files', 'reftable'])('each worktree has its own branch, with refs kept as %s', (format, { skip }) => {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'place-')));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const git = (...args) =>
    spawnSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.test', ...args], {
      cwd: root,
      env: { PATH: process.env.PATH, HOME: root, GIT_DEFAULT_REF_FORMAT: format },
    });
  git('init', '--initial-branch=trunk', 'shop');
  skip(format === 'reftable' && !fs.existsSync(path.join(root, 'shop/.git/reftable')), 'it needs git 2.45 or later');
  git('-C', 'shop', 'commit', '--allow-empty', '-m', 'first');
  git('-C', 'shop', 'worktree', 'add', '-b', 'fix/login', '../fix');
  git('-C', 'shop', 'worktree', 'add', '--detach', '../detached');

  const branchIn = (folder) => detectPlace(path.join(root, folder)).branch;
  expect(branchIn('shop')).toBe('trunk');
  expect(branchIn('fix')).toBe('fix/login');
  expect(branchIn('detached')).toBeNull();
});
