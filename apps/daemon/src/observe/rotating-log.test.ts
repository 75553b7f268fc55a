import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { rotatingLog } from '../observe/rotating-log.ts';

function scratchLog() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'log-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const read = (name) => fs.readFileSync(path.join(folder, name), 'utf8');
  const files = () => Object.fromEntries(fs.readdirSync(folder).map((name) => [name, read(name)]));
  return { log: path.join(folder, 'log'), read, files };
}

test('only the newest files stay, and whoever else has the log open still writes to the current one', () => {
  const { log, files } = scratchLog();
  const stderr = fs.openSync(log, 'a');
  const stream = rotatingLog(log, { maxBytes: 4, kept: 2 });
  for (const line of 'abcdefg') stream.write(`${line}\n`);
  fs.writeSync(stderr, 'crash\n');
  fs.closeSync(stderr);
  expect(files()).toEqual({ log: 'g\ncrash\n', 'log.1': 'e\nf\n', 'log.2': 'c\nd\n' });
});

test('a rotation that fails says so and loses no line', () => {
  const { log, read } = scratchLog();
  fs.mkdirSync(`${log}.1`);
  const stream = rotatingLog(log, { maxBytes: 2, kept: 1 });
  for (const line of 'ab') stream.write(`${line}\n`);
  expect(read('log')).toMatch(/^a\n\{.*Cannot rotate.*\}\nb\n$/);
});
