import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';

/** Runs the doctor, and holds it to what is true of every run. `troubles` are the codes of warnings and errors. */
export async function doctor(world, args = [], options = {}) {
  const { code, stdout, stderr } = await world.run(['--json', 'doctor', ...args], options);
  const diagnosis = JSON.parse(stdout);
  const bad = diagnosis.findings.filter(({ severity }) => ['warning', 'error'].includes(severity));
  const ok = bad.every(({ severity }) => severity === 'warning');
  expect({ code, stderr, ok: diagnosis.ok }, stdout).toEqual({ code: ok ? 0 : 1, stderr: '', ok });
  for (const { fix } of bad) expect(fix).toMatch(/\w/);
  return {
    ...diagnosis,
    troubles: bad.map((finding) => finding.code).sort(),
    having: (wanted) => diagnosis.findings.find((finding) => finding.code === wanted),
  };
}

export function write(folder, name, text) {
  const file = path.join(folder, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, typeof text === 'string' ? text : JSON.stringify(text));
  return file;
}

export function edit(file, from, to) {
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(from, to));
}

export function patch(file, offset, bytes) {
  const content = fs.readFileSync(file);
  content.set(bytes, offset);
  fs.writeFileSync(file, content);
}

/** Options for a run on a machine that this script makes look different. */
export function pretending(world, script) {
  const file = write(world.root, 'pretend.cjs', `const fs = require('node:fs');\n${script}`);
  return { env: { NODE_OPTIONS: `--require ${file}` } };
}
