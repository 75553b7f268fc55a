import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { MEMBERS } from './architecture.mjs';
import { ROOT } from './workspace.mjs';

const CONFIGS = ['package.json', 'eslint.config.mjs', 'tsconfig.json', 'tooling/tsconfig.base.json', 'tooling/lint'];

/** A temporary workspace with the real configs and manifests, and no source but the given files. */
export function createScratchWorkspace(files: Record<string, string> = {}) {
  const root = realpathSync(mkdtempSync(path.join(tmpdir(), 'crewline-lint-')));
  const manifests = MEMBERS.map(({ folder }) => `${folder}/package.json`);
  for (const file of [...CONFIGS, ...manifests]) {
    if (existsSync(path.join(ROOT, file))) cpSync(path.join(ROOT, file), path.join(root, file), { recursive: true });
  }
  symlinkSync(path.join(ROOT, 'node_modules'), path.join(root, 'node_modules'));

  function prepare(file: string) {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    return path.join(root, file);
  }
  for (const [file, text] of Object.entries(files)) writeFileSync(prepare(file), text);

  return {
    root,
    link: (file: string, target: string) => symlinkSync(target, prepare(file)),
    remove: () => rmSync(root, { recursive: true }),
  };
}
