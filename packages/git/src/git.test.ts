import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Git } from './git.ts';

test('a git that hangs is stopped, and that is never taken for an answer of no', () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'git-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  fs.writeFileSync(path.join(folder, 'git'), `#!${process.execPath}\nsetInterval(() => {}, 1000);\n`, { mode: 0o755 });
  expect(() => new Git({ PATH: folder }, folder, 200).ask('status')).toThrow(
    '"git status" did not finish within 0.2 s',
  );
});
