import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Watcher } from './watcher.ts';

test.runIf(process.platform === 'linux')('a folder that is removed and made again is watched again', async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'cl-'));
  const news = new EventEmitter();
  const watcher = new Watcher(() => news.emit('change'));
  onTestFinished(() => {
    watcher.close();
    fs.rmSync(folder, { recursive: true });
  });
  const hasChanged = (): boolean => watcher.hasChanged('inbox', () => folder);
  expect([hasChanged(), hasChanged()]).toEqual([true, false]);

  fs.rmdirSync(folder);
  fs.mkdirSync(folder);
  await once(news, 'change');
  await new Promise(setImmediate);
  expect([hasChanged(), hasChanged()]).toEqual([true, false]);

  fs.writeFileSync(path.join(folder, 'letter.md'), '');
  await once(news, 'change');
  expect(hasChanged()).toBe(true);
});
