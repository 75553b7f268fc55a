import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { locateHome } from '../locate-home.ts';
import { readNotificationSettings } from './notification-settings.ts';
import { readSettings } from './read-settings.ts';
import { DEFAULT_SETTINGS } from './settings.ts';

const url = 'https://hooks.example/s3cr3t';

function homeWith(text) {
  const home = locateHome({ CREWLINE_HOME: fs.mkdtempSync(path.join(os.tmpdir(), 'cl-')) });
  onTestFinished(() => fs.rmSync(home.directory, { recursive: true }));
  fs.writeFileSync(home.config, text);
  return home;
}

test.for([
  [url, 'is not an object'],
  [{}, 'has no url and no command'],
  [{ uri: url }, 'has the unknown key "uri"'],
  [{ [url]: true }, 'has an unknown key'],
  [{ url, command: 'true' }, 'has both'],
  [{ url: 'ftp://hooks.example/s3cr3t' }, 'has a url that is not a web address'],
  [{ url, format: 'teams' }, 'has an unknown format'],
  [{ url, text: 'no' }, 'has a text that is not true or false'],
  [{ command: [] }, 'has a command that cannot be run'],
  [{ command: ['curl', url, 1] }, 'has a command that cannot be run'],
  [{ command: 'true', format: 'slack' }, 'has a format'],
  [{ url }, 'has the same destination as notifications[0]'],
])('the entry %j is refused by itself, and its secret is not repeated', ([entry, cause]) => {
  const home = homeWith(JSON.stringify({ notifications: [{ url }, entry] }));
  const { targets, problems } = readNotificationSettings(home);
  expect(targets).toMatchObject([{ url, text: false }]);
  expect(problems).toMatchObject([{ cause: expect.stringContaining(`notifications[1] ${cause}`) }]);
  expect(JSON.stringify(problems)).not.toContain('s3cr3t');
  expect(readSettings(home)).toEqual(DEFAULT_SETTINGS);
});

test('a fault in the JSON beside a secret is named by its line', () => {
  const home = homeWith(`{\n"notifications": [{"url": "${url}"},]\n}`);
  expect(() => readSettings(home)).toThrow("is not valid JSON (Unexpected token ']' near line 2).");
});
