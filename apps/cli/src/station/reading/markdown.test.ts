import { expect, test } from 'vitest';
import { textOf } from '../../output/view.ts';
import { markdownLines } from './markdown.ts';

const shown = (text) =>
  markdownLines(text, 60)
    .map((line) => line.map(textOf).join('').trimEnd())
    .join('\n');

test.each([
  '| a |\n|---|\n| 1 | do not deploy |',
  '[a]: http://one\n[a]: http://two',
  '[link](http://a.b "its title")',
  'src/**/*.ts and lib/**/*.ts, or *.md and docs/*',
  '**/a.ts, b/**',
  '__init__.py, __main__ and 2*3*4',
  'C:\\work\\.git',
  '3. three\n7. seven',
  '1. [x] done',
])('%j loses nothing', (text) => {
  expect(shown(text)).toBe(text);
});

test('deep nesting pushes no word off the screen', () => {
  const lines = shown(`${'>'.repeat(40)} deep`).split('\n');
  expect(lines.filter((line) => line.length > 60)).toEqual([]);
  expect(lines.at(-1)).toContain('deep');
});

test('text that would hold the lexer for minutes is shown as it is', () => {
  const text = '[a]('.repeat(4000);
  expect(shown(text).replaceAll('\n', '')).toBe(text);
});

test('the rest is rendered', () => {
  expect(shown('# Plan\n\n- **Do:** *this*, (***now***).\n\n```sh\nls\n```\n\n| a | b |\n|---|---|\n| 10 | 2 |')).toBe(
    'Plan\n\n• Do: this, (now).\n\n  sh\n  ls\n\na   b\n10  2',
  );
});
