import { expect, test } from 'vitest';
import { rowsOf } from './rows.ts';

const titleOf = (...header) => rowsOf(`${header.join('\n')}\n`)[0].text;

test.for(['a.ts 2020-01-01 00:00:00 +0000', 'evil b/README.md', "'a.ts'"])('no file poses as another: %s', (name) => {
  const first = `diff --git a/${name} b/${name}`;
  expect(titleOf(first, `--- a/${name}\t`, `+++ b/${name}\t`, '@@ -1 +1 @@', '-a', '+b')).toBe(name);
  expect(titleOf(first, 'old mode 100644', 'new mode 100755')).toBe(`${name} (old mode 100644, new mode 100755)`);
});

test('a header says what the lines cannot', () => {
  expect(titleOf('diff --git a/x b/x', 'new file mode 120000')).toBe('x (new symbolic link)');
  expect(titleOf('diff --git a/x b/x', 'index 1..2 120000')).toBe('x (a symbolic link)');
  expect(titleOf('diff --git a/x b/x', 'index 1..2 100644', 'Binary files a/x and b/x differ')).toContain('binary');
  expect(titleOf('diff --git a/x b/yy', 'similarity index 100%', 'rename from x', 'rename to yy')).toBe('yy (was x)');
  expect(titleOf('diff --git "a/x\\ty" "b/x\\ty"', 'new file mode 100644')).toBe('"x\\ty" (new)');
});

test('every line is shown under its own number, whatever it looks like', () => {
  const lines = [
    '@@ -4,2 +7,3 @@',
    ' same',
    '--- a/y',
    '\\ No newline at end of file',
    '+++ b/y',
    '+\rdiff --git a/z b/z',
  ];
  const [file, ...rows] = rowsOf(['diff --git a/x b/x', '--- a/x', '+++ b/x', ...lines, ''].join('\n'));
  expect(file).toEqual({ kind: 'file', text: 'x', added: 2, deleted: 1 });
  expect(rows.map(({ text }) => text)).toEqual(lines.map((line) => line.replace('\r', '\\x0d')));
  expect(rows.map(({ number }) => number)).toEqual([undefined, 7, 5, undefined, 8, 9]);
});
