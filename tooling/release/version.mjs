// `changeset version`, which also releases `crewline` when a package in its bundle changes. Those packages are its
// devDependencies, and for these Changesets releases nothing.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { MEMBERS } from '../lint/architecture.mjs';
import { main, run } from './command.mjs';
import { readManifest, UNRELEASED } from './manifests.mjs';

/** @typedef {{ id: string, summary: string, releases: { name: string, type: string }[] }} Changeset */

const CLI = 'crewline';
const BUNDLED = MEMBERS.filter(({ folder }) => !folder.startsWith('tooling/')).map(({ name }) => name);

/** @returns {Changeset[]} */
function pendingChangesets() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'crewline-plan-'));
  try {
    const plan = path.join(folder, 'plan.json');
    run(['changeset', 'status', `--output=${path.relative('.', plan)}`]);
    return JSON.parse(fs.readFileSync(plan, 'utf8')).changesets;
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/** @param {Changeset} changeset */
function repeatForCli({ id, summary, releases }) {
  const changed = releases.filter(({ name, type }) => type !== 'none' && BUNDLED.includes(name));
  const names = changed.map(({ name }) => name);
  if (names.length === 0 || names.includes(CLI)) return;
  const note = `${names.map((name) => `\`${name}\``).join(', ')}: ${summary}`;
  fs.writeFileSync(`.changeset/${id}-bundled.md`, `---\n'${CLI}': patch\n---\n\n${note}\n`);
}

await main(() => {
  // A first release has no earlier bundle to differ from.
  if (readManifest('apps/cli').version !== UNRELEASED) pendingChangesets().forEach(repeatForCli);
  run(['changeset', 'version']);
});
