import fs from 'node:fs';
import path from 'node:path';
import { DAEMON_SETTINGS, variableOf } from '@crewline/home';
import * as prettier from 'prettier';
import { expect, test } from 'vitest';
import { PROGRAMS } from '../harnesses/programs/index.mjs';
import { ROOT } from '../lint/workspace.mjs';
import { compile } from './src/compile.ts';
import { exportsReport } from './src/exports/exports-report.ts';
import { publicPackages } from './src/exports/public-packages.ts';
import { commandsPage } from './src/pages/commands-page.ts';
import { errorsPage } from './src/pages/errors-page.ts';
import { ABILITIES, harnessTable } from './src/pages/harness-table.ts';
import { settingsPage } from './src/pages/settings-page.ts';
import { toolsPage } from './src/pages/tools-page.ts';
import { VARIABLES } from './src/pages/variables.ts';
import { createWorld } from './world.ts';

const EXPORTS = 'tooling/reports/exports';

/** A report is formatted as any other file, so that `npm run format` leaves it alone. */
async function expectReport(file, text) {
  const filepath = path.join(ROOT, file);
  const formatted = await prettier.format(text, { ...(await prettier.resolveConfig(filepath)), filepath });
  await expect
    .soft(formatted, `${file} is out of date. If the change is meant, run: npm run reports`)
    .toMatchFileSnapshot(filepath);
}

test('each public package exports what its report says', async () => {
  const packages = publicPackages();
  const compiled = compile(packages.flatMap(({ entries }) => entries.map(({ types }) => types)));
  const reportOf = ({ folder }) => `${path.basename(folder)}.md`;
  for (const one of packages) await expectReport(`${EXPORTS}/${reportOf(one)}`, exportsReport(compiled, one));

  const stale = fs.readdirSync(path.join(ROOT, EXPORTS)).filter((file) => !packages.map(reportOf).includes(file));
  expect(stale, `No public package has these reports. Delete them from ${EXPORTS}`).toEqual([]);
}, 120_000);

test('the daemon serves the OpenAPI document of the reference', async () => {
  const { json, http } = createWorld();
  await json(['daemon', 'start']);
  const document = await (await http('GET', '/openapi.json')).json();
  // A release alone changes no report.
  document.info.version = 'any';
  await expectReport('docs/reference/openapi.json', JSON.stringify(document));
});

test('the MCP server lists the tools of the reference', async () => {
  const { client } = await createWorld().mcp();
  const listed = { instructions: client.getInstructions(), tools: (await client.listTools()).tools };
  await expectReport('docs/reference/tools.json', JSON.stringify(listed));
  await expectReport('docs/reference/tools.md', toolsPage(listed));
});

test.each([
  ['commands', commandsPage],
  ['errors', errorsPage],
  ['settings', settingsPage],
])('the reference has the %s that are declared', (name, write) => expectReport(`docs/reference/${name}.md`, write()));

test('the reference has the variables that the source names', () => {
  const named = ['apps', 'packages']
    .flatMap((group) => fs.readdirSync(path.join(ROOT, group)).map((name) => path.join(ROOT, group, name, 'src')))
    .filter((folder) => fs.existsSync(folder))
    .flatMap((folder) => fs.readdirSync(folder, { recursive: true }).map((file) => path.join(folder, file)))
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
    .flatMap((file) => fs.readFileSync(file, 'utf8').match(/\bCREWLINE_[A-Z_]+/g) ?? []);
  const daemons = Object.keys(DAEMON_SETTINGS).map(variableOf);

  expect(new Set(named.filter((name) => !daemons.includes(name))), 'See src/pages/variables.ts').toEqual(
    new Set(Object.keys(VARIABLES)),
  );
});

test('the table of harnesses has what each declares', async () => {
  const file = 'docs/harnesses.md';
  const releases = Object.entries(PROGRAMS).map(([name, { release }]) => [name, release.split('@').at(-1)]);
  const [before, , after] = fs
    .readFileSync(path.join(ROOT, file), 'utf8')
    .split(/(?<=Do not edit\. -->)|(?=<!-- The end)/);
  await expectReport(file, [before, harnessTable(Object.fromEntries(releases)), after].join('\n\n'));
});

test('each row of that table has a story', () => {
  const folder = path.join(ROOT, 'tooling/harnesses/stories');
  const stories = fs.readdirSync(folder).map((name) => fs.readFileSync(path.join(folder, name), 'utf8'));
  const asked = stories
    .join()
    .match(/\bable\(.+?\)/g)
    .flatMap((call) => call.match(/(?<=')\w+(?=')/g));
  expect(new Set(asked)).toEqual(new Set(Object.keys(ABILITIES)));
});
