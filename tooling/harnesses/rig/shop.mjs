import fs from 'node:fs';
import path from 'node:path';
import { write } from '../model/worker-script.mjs';
import { editCodexConfig, withPatchTool } from './settings.mjs';
import { createStage } from './stage.mjs';

export const CHECK = 'node --test';

/** A module of the shop and its test. It imports those that it `uses`, so the check fails in a checkout without them. */
export function feature(name, { uses = [], isBroken = false } = {}) {
  const imports = uses.map((other) => `import './${other}.js';\n`).join('');
  const test = `import assert from 'node:assert';
import { test } from 'node:test';
import { works } from '../src/${name}.js';

test('${name} works', () => assert.ok(works));
`;
  return [
    write(`src/${name}.js`, `${imports}export const works = ${!isBroken};\n`),
    write(`test/${name}.test.js`, test),
  ];
}

/** A stage whose project is a small Node app with one commit and a check. */
export async function createShop({ setUp = ['claude', 'codex'], files = {} } = {}) {
  const stage = await createStage({ setUp });
  editCodexConfig(stage, withPatchTool);
  const own = { 'package.json': '{ "type": "module" }\n', 'README.md': '# Shop\n', ...files };
  for (const { write: file, content } of [...feature('shop'), ...Object.entries(own).map((each) => write(...each))]) {
    fs.mkdirSync(path.dirname(path.join(stage.project, file)), { recursive: true });
    fs.writeFileSync(path.join(stage.project, file), content);
  }
  const sh = async (line) => (await stage.run('sh', ['-ec', line])).trim();
  await sh('git config --global user.name Ada; git config --global user.email ada@example.com');
  await sh('git checkout -q -b main; git add .; git commit -q -m "Open the shop"');
  await stage.crewline('project', 'set', 'check', CHECK);
  return Object.assign(stage, { sh, task: async (id) => (await stage.crewline('task', 'show', id)).task });
}
