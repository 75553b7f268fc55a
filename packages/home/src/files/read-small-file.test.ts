import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readSmallFile } from './read-small-file.ts';

function newPath(): string {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'cl-small-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  return path.join(folder, 'config.json');
}

test('a file is read up to 4 MiB', () => {
  const file = newPath();
  fs.writeFileSync(file, Buffer.alloc(4 * 1024 * 1024));
  expect(readSmallFile(file)).toHaveLength(4 * 1024 * 1024);
  fs.appendFileSync(file, 'x');
  expect(() => readSmallFile(file)).toThrow('over 4194304 bytes');
});

test('a pipe is refused, and a link to the null device is empty', () => {
  const [pipe, link] = [newPath(), newPath()];
  execFileSync('mkfifo', [pipe]);
  fs.symlinkSync('/dev/null', link);
  expect(() => readSmallFile(pipe)).toThrow('not a regular file');
  expect(readSmallFile(link)).toBe('');
});
