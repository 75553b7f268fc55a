import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { locateHome } from '@crewline/home';
import { expect, onTestFinished, test } from 'vitest';
import { ToldNeeds } from './told-needs.ts';

const HOUR = 3_600_000;

test('a need that comes back within an hour is no news, unless it is a death', () => {
  const home = locateHome({ CREWLINE_HOME: fs.mkdtempSync(path.join(os.tmpdir(), 'cl-')) });
  onTestFinished(() => fs.rmSync(home.directory, { recursive: true }));
  const [lasting, unread, died] = ['task', 'unread', 'died'].map((kind) => ({ kind, key: `${kind} ada` }));
  const before = new ToldNeeds(home, 'a');
  before.add([lasting, unread, died]);
  before.prune([lasting], 0);
  before.save();

  const told = new ToldNeeds(home, 'a');
  told.prune([lasting], HOUR - 1);
  expect(told.has(died)).toBe(false);
  expect(told.has(unread)).toBe(true);
  told.prune([lasting], HOUR);
  expect(told.has(unread)).toBe(false);
  expect(told.has(lasting)).toBe(true);
});
