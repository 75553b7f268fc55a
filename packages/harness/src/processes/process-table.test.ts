import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { lineageOf, processSource, processWithKey, readProcess } from './process-table.ts';
import { ps } from './ps.ts';

/** At 'spawn' the kernel may not have set the new program's arguments yet; an echo shows that it runs. */
async function startEcho(program, args, env) {
  const child = spawn(program, args, { env });
  onTestFinished(() => void child.kill());
  child.stdin.write('\n');
  await once(child.stdout, 'data');
  return child;
}

test('a process is found by its key while it runs, and a later one with its pid would not be', async () => {
  const child = await startEcho('cat', ['-u']);
  const found = readProcess(child.pid);
  expect(found).toMatchObject({ parent: process.pid, command: ['cat', '-u'], isSuspended: false });
  expect([...lineageOf(child.pid)].slice(0, 2).map(({ pid }) => pid)).toEqual([child.pid, process.pid]);
  expect([processWithKey(found.key), processWithKey(`${found.key}0`)]).toEqual([found, undefined]);

  child.kill();
  await once(child, 'close');
  expect(processWithKey(found.key)).toBeUndefined();
});

test.each([processSource, ps])('the variables that a process was given a value for are listed (%#)', async (source) => {
  const args = ['-e', 'process.stdin.pipe(process.stdout)', 'set IN_PROMPT=1'];
  const { pid } = await startEcho(process.execPath, args, { FIRST: 'a b', EMPTY: '', LAST: 'c' });
  expect(source.listVariables(pid)).toEqual(['FIRST', 'LAST']);
});

test('ps gives the paths of a program and its script whole, whatever spaces and letters they have', async () => {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'cl-'));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  const folder = path.join(root, 'José', 'Application Support', 'two  spaces');
  const [node, script] = [path.join(folder, 'node'), path.join(folder, 'my script.cjs')];
  fs.mkdirSync(folder, { recursive: true });
  fs.symlinkSync(process.execPath, node);
  fs.writeFileSync(script, 'process.stdin.pipe(process.stdout)');
  const { pid } = await startEcho(node, ['--no-warnings', script, 'daemon', 'run']);

  expect(ps.read(pid).command).toEqual([node, '--no-warnings', script, 'daemon', 'run']);
  expect(ps.read(pid)).toMatchObject({ parent: process.pid, isSuspended: false, isCommandExact: false });
  expect(ps.read(pid).key).toMatch(/^\d+-[A-Z][a-z]{2}-\d+-\d\d:\d\d:\d\d-\d{4}$/);
  expect(ps.listParents()).toContainEqual([pid, process.pid]);
});
