import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openLog } from './rotate-log.ts';

test('a full log is rotated when it is opened, and an earlier writer goes on in the new one', () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'log-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const log = path.join(folder, 'supervisors.log');
  const writers = ['first', 'second', 'third', 'fourth'].map((text) => {
    const descriptor = openLog(log, { maxBytes: 5, kept: 2 });
    fs.writeSync(descriptor, text);
    return descriptor;
  });
  fs.writeSync(writers[0], ' late');
  for (const descriptor of writers) fs.closeSync(descriptor);
  expect(fs.readdirSync(folder).map((name) => fs.readFileSync(path.join(folder, name), 'utf8'))).toEqual([
    'fourth late',
    'third',
    'second',
  ]);
});
