import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MEMBERS } from '../lint/architecture.mjs';
import { createScratchWorkspace } from '../lint/scratch-workspace.ts';
import { ROOT } from '../lint/workspace.mjs';
import { publicPackages, readManifest, writeManifest } from './manifests.mjs';

const OURS = [process.execPath, path.join(ROOT, 'tooling/release/version.mjs')];

/** Applies one changeset to the real manifests, all at 1.0.0. */
function version([program, ...args]: string[], releases: string) {
  const copied = ['pnpm-workspace.yaml', '.changeset/config.json'];
  const { root, remove } = createScratchWorkspace({
    ...Object.fromEntries(copied.map((file) => [file, fs.readFileSync(path.join(ROOT, file), 'utf8')])),
    '.changeset/change.md': `---\n${releases}\n---\n\nThe note.\n`,
  });
  onTestFinished(remove);
  for (const folder of MEMBERS.map((member) => path.join(root, member.folder))) {
    writeManifest(folder, { ...readManifest(folder), version: '1.0.0' });
  }
  const env = { HOME: root, PATH: [path.join(ROOT, 'node_modules/.bin'), process.env.PATH].join(path.delimiter) };
  const options = { cwd: root, env, stdio: 'pipe' } as const;
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  execFileSync('git', ['init', '--initial-branch=main'], options);
  execFileSync('git', [...author, 'commit', '--allow-empty', '--message=Start'], options);
  execFileSync(program, args, options);

  const released = publicPackages(root).filter(({ manifest }) => manifest.version !== '1.0.0');
  return {
    released: released.map(({ manifest }) => `${manifest.name}@${manifest.version}`),
    changelog: () => fs.readFileSync(path.join(root, 'apps/cli/CHANGELOG.md'), 'utf8'),
  };
}

test('Changesets alone leaves crewline behind, which is why the script exists', () => {
  expect(version(['changeset', 'version'], "'@crewline/resolve': major").released).toEqual(['@crewline/resolve@2.0.0']);
});

test('a rule package is released with crewline, and with no other rule package', () => {
  const { released, changelog } = version(OURS, "'@crewline/resolve': minor");
  expect(released).toEqual(['crewline@1.0.1', '@crewline/resolve@1.1.0']);
  expect(changelog()).toContain('`@crewline/resolve`: The note.');
});

test('a private package is released as crewline', () => {
  expect(version(OURS, "'@crewline/store': patch").released).toEqual(['crewline@1.0.1']);
});

test('a changeset that names crewline keeps its size, and is told once', () => {
  const { released, changelog } = version(OURS, "'@crewline/store': patch\n'crewline': minor");
  expect(released).toEqual(['crewline@1.1.0']);
  expect(changelog().match(/The note/g)).toHaveLength(1);
});

test('tooling releases nothing', () => {
  expect(version(OURS, "'@crewline/scratch-postgres': patch").released).toEqual([]);
});
