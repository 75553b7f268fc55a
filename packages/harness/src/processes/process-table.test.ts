import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { lineageOf, processWithKey, readFromPs, readProcess } from './process-table.ts';

test('a process is found by its key while it runs, and a later one with its pid would not be', async () => {
  const child = spawn('cat', ['-u']);
  // At 'spawn' the kernel may not have set the new program's arguments yet; an echo shows that it runs.
  child.stdin.write('\n');
  await once(child.stdout, 'data');
  const found = readProcess(child.pid);
  expect(found).toMatchObject({ parent: process.pid, command: ['cat', '-u'], isSuspended: false });
  expect([...lineageOf(child.pid)].slice(0, 2).map(({ pid }) => pid)).toEqual([child.pid, process.pid]);
  expect([processWithKey(found.key), processWithKey(`${found.key}0`)]).toEqual([found, undefined]);
  if (fs.existsSync('/bin/ps')) expect({ ...readFromPs(child.pid), key: found.key }).toEqual(found);

  child.kill();
  await once(child, 'close');
  expect(processWithKey(found.key)).toBeUndefined();
});
