import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { MEMBERS } from './architecture.mjs';
import { ROOT } from './workspace.mjs';

const page = fs.readFileSync(path.join(ROOT, 'docs/architecture.md'), 'utf8');
const sectionOf = (title) => page.split('\n## ').find((section) => section.startsWith(title));

test('the architecture page lists the packages in the order that lint enforces', () => {
  const listed = sectionOf('Packages').match(/(?<=^\| `)[^`]+/gm);
  expect(listed).toEqual(MEMBERS.map(({ folder }) => folder).filter((folder) => !folder.startsWith('tooling/')));
});

test('each file that the architecture page gives for a rule exists', () => {
  const files = sectionOf('Where a rule lives')
    .match(/(?<=`)[\w/-]+\.ts(?=`)/g)
    .map((file) => (/^(core|features|engine)\//.test(file) ? `bus/src/${file}` : file.replace('/', '/src/')));
  expect(files.filter((file) => !fs.existsSync(path.join(ROOT, 'packages', file)))).toEqual([]);
});
