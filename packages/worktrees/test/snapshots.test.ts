import fs from 'node:fs';
import path from 'node:path';
import { readSettings } from '@crewline/home';
import { expect, onTestFinished, test, vi } from 'vitest';
import { compareSnapshot, pruneSnapshots, restoreSnapshot, surveyMachine, takeSnapshot } from '../src/index.ts';
import { createScratch } from './scratch.ts';

const MEGABYTE = 1024 * 1024;

function scratchWithSnapshots(files?: Record<string, string>) {
  const scratch = createScratch(files);
  const { env, root, home, inspect, sh } = scratch;
  return {
    ...scratch,
    take(more = {}) {
      const { status, git } = inspect();
      return takeSnapshot(surveyMachine(env), { ...status, git, worktree: root, reason: 'test', agent: null, ...more });
    },
    restore: (id, more = {}) => restoreSnapshot(surveyMachine(env), { id, paths: [], agent: null, ...more }),
    kept: () => pruneSnapshots(home, readSettings(home)).map(({ id }) => id),
    /** Each file outside .git, with its kind, mode and bytes. */
    disk: () => sh(`find . -name .git -prune -o ! -type d -printf '%p %y %m %l\\n' -type f -exec cksum {} + | sort`),
  };
}

test('a restore gives back every byte, mode, link and deletion, also after git gc', () => {
  const { sh, write, take, restore, disk } = scratchWithSnapshots({
    'a.txt': 'a',
    'b.txt': 'b',
    'was-file': 'c',
    '.gitattributes': '* text eol=lf',
    '.gitignore': '*.log',
  });
  write('a.txt', '\ufeffone\r\ntwo\r\n');
  write('new dir/é\n-x.bin', Buffer.from([0, 255, 13, 10]));
  sh(
    'rm b.txt was-file; mkdir was-file; echo x > was-file/inner; echo y > run.sh; chmod 750 run.sh; ln -s /nowhere link',
  );
  const before = disk();
  write('debug.log', 'ignored');
  const repository = 'find .git -type f -printf "%p %C@\\n" | sort';
  const untouched = sh(repository);

  const { snapshot } = take();
  expect(sh(repository)).toBe(untouched);
  sh('git reset -q --hard; git clean -qfdx; git reflog expire --expire=now --all; git gc -q --prune=now');
  const clean = disk();

  const { replaced } = restore(snapshot.id);
  expect(disk()).toBe(before);
  expect(sh('git diff --cached')).toBe('');
  expect(restore(snapshot.id)).toMatchObject({ restored: [], replaced: null });

  restore(replaced, { paths: ['a.txt', 'b.txt', 'link', 'run.sh', 'new dir', 'was-file/inner'] });
  sh('rmdir was-file');
  restore(replaced);
  expect(disk()).toBe(clean);
});

test('a version that only the index had can be restored', () => {
  const { sh, read, take, restore } = scratchWithSnapshots();
  sh('printf staged > a.txt; printf gone > c.txt; git add .; printf later > a.txt; rm c.txt');
  const { snapshot } = take();
  sh('git reset -q --hard');
  restore(snapshot.id, { isStaged: true });
  expect([read('a.txt'), read('c.txt')]).toEqual(['staged', 'gone']);
});

test('a file that is too large or cannot be read is named, and is never replaced unsaved', () => {
  const { root, write, read, take, restore, configure } = scratchWithSnapshots();
  configure({ snapshots: { fileMegabytes: 1 } });
  write('a.txt', 'small');
  write('big.bin', Buffer.alloc(MEGABYTE + 1));
  fs.writeFileSync(Buffer.concat([Buffer.from(`${root}/latin-`), Buffer.from([0xe9])]), 'x');
  const { snapshot, newlySkipped } = take();
  expect(newlySkipped).toEqual([
    { path: 'latin-\ufffd', why: 'it cannot be read as a file' },
    { path: 'big.bin', why: 'it is larger than 1 MB' },
  ]);
  expect(take().newlySkipped).toEqual([]);
  expect(() => restore(snapshot.id, { paths: ['big.bin'] })).toThrow('since it is larger than 1 MB');

  write('a.txt', 'x'.repeat(MEGABYTE + 1));
  expect(() => restore(snapshot.id)).toThrow('Nothing was restored. "a.txt" would be replaced');
  expect(read('a.txt')).toHaveLength(MEGABYTE + 1);
});

test('a restore never writes through a link', () => {
  const { top, sh, write, read, take, restore } = scratchWithSnapshots();
  write('dir/file', 'saved');
  write('a.txt', 'saved');
  const { snapshot } = take();
  write('../outside/file', 'kept');
  sh('rm -r dir a.txt; ln -s ../outside dir; ln -s ../outside/file a.txt');
  expect(() => restore(snapshot.id)).toThrow('"dir" is in the way');
  restore(snapshot.id, { paths: ['a.txt'] });
  expect(read('a.txt')).toBe('saved');
  expect(read(path.join(top, 'outside/file'))).toBe('kept');
});

test("an agent may not restore over another live agent's changes, and a person may", () => {
  const { agent, read, take, restore } = scratchWithSnapshots();
  const ada = agent('ada');
  agent('bo');
  ada.edit('a.txt', 'one');
  const { snapshot } = take();
  ada.edit('a.txt', 'two');
  expect(() => restore(snapshot.id, { agent: 'bo' })).toThrow('"a.txt" (ada)');
  expect(read('a.txt')).toBe('two');
  restore(snapshot.id);
  expect(read('a.txt')).toBe('one');
});

test('a snapshot outlives its worktree', () => {
  const { top, root, write, read, take, restore } = scratchWithSnapshots();
  write('src/c.txt', 'saved');
  const { snapshot } = take();
  fs.rmSync(root, { recursive: true });
  expect(() => restore(snapshot.id)).toThrow('--into');
  restore(snapshot.id, { into: top });
  expect(read('../src/c.txt')).toBe('saved');
});

test('a turn that changed nothing takes none, and an unchanged file is stored once', () => {
  const { home, save, take } = scratchWithSnapshots();
  expect(take().snapshot).toBeUndefined();
  save('a.txt', 'x'.repeat(1000));
  const { snapshot: first } = take({ onlyIfChanged: true });
  expect(take({ onlyIfChanged: true }).snapshot).toBeUndefined();
  save('b.txt', 'y');
  const { snapshot: second } = take({ onlyIfChanged: true });
  expect(second).toMatchObject({ bytes: 1001, addedBytes: 1 });
  fs.rmSync(path.join(home.snapshots, first.id), { recursive: true });
  expect(compareSnapshot(home, second.id).files.map(({ isOnDisk }) => isOnDisk)).toEqual([true, true]);
});

test('the oldest go once the store is too large or they are too old', () => {
  const { home, sh, write, take, kept, configure } = scratchWithSnapshots();
  configure({ snapshots: { totalMegabytes: 4, days: 2 } });
  const ids = Array.from({ length: 6 }, (_, round) => {
    write('data.bin', Buffer.alloc(MEGABYTE - 100, round));
    return take().snapshot.id;
  });
  expect(fs.readdirSync(home.snapshots).sort()).toEqual(ids.slice(2).sort());
  expect(Number.parseInt(sh(`du -sb ${home.snapshots}`))).toBeLessThan(4.1 * MEGABYTE);

  write('more.bin', Buffer.alloc(1000));
  expect(take().skipped).toEqual([{ path: 'data.bin', why: 'the snapshot was full' }]);

  vi.setSystemTime(Date.now() + 3 * 24 * 60 * 60_000);
  onTestFinished(() => vi.useRealTimers());
  expect(kept()).toEqual([]);
  expect(fs.readdirSync(home.snapshots)).toEqual([]);
});
