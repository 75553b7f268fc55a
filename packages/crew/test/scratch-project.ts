import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

export const manifest = (name: string, version = '1.0.0', rest = 'crewline: { command: [node, main.mjs] }'): string =>
  `name: ${name}\nversion: ${version}\n${rest}\n`;

/** The first is the entry. Each is `capsule@version`. */
export const roster = (...coordinates: string[]): string =>
  `roster_version: 1\nmembers:\n${coordinates
    .map((coordinate) => coordinate.split('@'))
    .map(([capsule, version], at) => `  - { name: m${at}, capsule: ${capsule}, version: ${version}, entry: ${!at} }\n`)
    .join('')}`;

export function scratchProject(files: Record<string, string> = {}) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'cl-')));
  onTestFinished(() => fs.rmSync(root, { recursive: true, force: true }));
  const folder = path.join(root, 'project');
  const at = (name: string): string => path.join(folder, name);
  function write(name: string, content: string | Uint8Array): void {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), content);
  }
  fs.mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) write(name, content);
  return { root, folder, env: { HOME: root }, at, write, read: (name: string) => fs.readFileSync(at(name), 'utf8') };
}

export function thrownBy(action: () => unknown): unknown {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}
