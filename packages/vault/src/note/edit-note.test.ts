import { describe, expect, it } from 'vitest';
import { blockQuote } from './contain-text.ts';
import { editNote, newNote } from './edit-note.ts';
import { NoteError } from './note-error.ts';
import { parseNote } from './parse-note.ts';

const parse = (text) => parseNote(Buffer.from(text));
const edited = (text, edit) => editNote(parse(text), edit).text;
const framed = (yaml) => `---\n${yaml}\n---\nText`;

describe('keys', () => {
  it.each([
    ['K:   old  # why', 'new', 'K:   new  # why'],
    ["k: 'old'", "it's", "k: 'it''s'"],
    ["k: 'old'", 'a\nb', 'k: "a\\nb"'],
    ['k: "old"', 'new', 'k: "new"'],
    ['k: "1"', 2, 'k: 2'],
    ['k:', 'new', 'k: new'],
    ['k: ', 'new', 'k: new'],
    ['k: # why\nz: 1', 'new', 'k: new # why\nz: 1'],
    ['k: @pool', '', 'k: ""'],
    ['k: one\n  two\nz: 1', null, 'k: null\nz: 1'],
    ['k: # why\n  - a\n  # below\nz: 1', 'b', 'k: b # why\n  # below\nz: 1'],
    ['k:\n  - a # why\n\nz: 1', ['b', 'c'], 'k:\n  - b\n  - c\n# why\n\nz: 1'],
    ['k:\n  a: 1', { b: [2] }, 'k:\n  b: [2]'],
    ['k: | # why\n  # old\n\nz: 1', 'a\n---\n', 'k: | # why\n  a\n  ---\n\nz: 1'],
    ['k: >\n  old', ' a', 'k: " a"'],
    ['k: [a] # why', ['a', 'b, c'], 'k: [a, "b, c"] # why'],
    ['  z: 1', 'new', '  z: 1\n  k: new'],
    ['{"z": 1}', 'new', '{k: new, "z": 1}'],
    ['k: 0x10', 16, 'k: 0x10'],
    ['k: e\u0301', 'é', 'k: e\u0301'],
  ])('in %j, k becomes %j', (before, k, after) => {
    expect(edited(framed(before), { set: { k } })).toBe(framed(after));
  });

  it.each([
    'no',
    'On',
    'y',
    '007',
    '1_000',
    '1:30',
    '1e3',
    'e0',
    '0b1',
    '.5',
    '~',
    '<<',
    '2030-1-2',
    '---',
    'a: b',
    '@x',
  ])('quotes %j', (k) => expect(newNote({ k }, '').text).toBe(`---\nk: "${k}"\n---\n`));

  it.each(['2030-01-02T03:04:05Z', '2030-01-02', '3f2a-11', 'web:lead', 'C# é'])('leaves %j plain', (k) => {
    expect(newNote({ k }, '').text).toBe(`---\nk: ${k}\n---\n`);
  });

  it.each([
    ['a: 1\nK: 2\nz: 3', 'a: 1\nz: 3'],
    ['k: # why\n  - a\n# z\nz: 3', '# why\n# z\nz: 3'],
    ['{k: 1, z: 3}', '{z: 3}'],
  ])('removes k from %j', (before, after) => expect(edited(framed(before), { remove: ['k'] })).toBe(framed(after)));

  it('gives frontmatter to a note without any', () => {
    expect(edited('\uFEFFText\r\n', { set: { k: 1 } })).toBe('\uFEFF---\r\nk: 1\r\n---\r\nText\r\n');
  });

  it.each([
    ['k: &a 1\nz: *a', { k: 2 }],
    ['k: !!str 1', { k: 2 }],
    ['k: 1\nK: 2', { k: 3 }],
    ['z: 1', { k: 1, K: 2 }],
    ['z: 1', { k: NaN }],
    ['z: 1', { k: 'x'.repeat(300_000) }],
  ])('refuses a change to %j', (yaml, set) => expect(() => edited(framed(yaml), { set })).toThrow(NoteError));
});

describe('sections', () => {
  it.each([
    ['## A\nold\n\n\n## B\n', { replace: 'new\n' }, '## A\nnew\n\n\n## B\n'],
    ['## A ##\n\nold\n# Mine\nkeep', { replace: 'new' }, '## A ##\n\nnew\n# Mine\nkeep'],
    ['## A\n## B\n', { replace: 'new' }, '## A\n\nnew\n## B\n'],
    ['## A\r\nold', { replace: 'a\nb' }, '## A\r\na\r\nb'],
    ['Text', { replace: 'new' }, 'Text\n\n## A\n\nnew\n'],
    ['~~~\n## A\n~~~\n', { replace: 'new' }, '~~~\n## A\n~~~\n\n## A\n\nnew\n'],
    ['## A\n```\nold\n## B\n', { replace: 'new' }, '## A\nnew\n## B\n'],
    ['## A\nold\n## B\n', { replace: '```sh\n## x' }, '## A\n```sh\n## x\n```\n## B\n'],
    ['```\n', { replace: '```\nx\n```' }, '```\n\n## A\n\n    ```\n    x\n    ```\n'],
    ['## A\nold\n', { replace: '## B\n# C' }, '## A\n### B\n### C\n'],
    ['## A\n- a\n  > q\n\n## B\n', { append: '- b' }, '## A\n- a\n  > q\n- b\n\n## B\n'],
    ['## A\n- a', { append: 'b' }, '## A\n- a\n\nb\n'],
    ['## A\na  \n', { append: '- b' }, '## A\na  \n\n- b\n'],
    ['## A\n1\n## B\n2\n## A\n3\n', { remove: true }, '## B\n2\n'],
    ['Text', { remove: true }, 'Text'],
  ])('in %j, %j', (before, edit, after) => {
    expect(edited(`---\n---\n${before}`, { sections: [{ heading: 'A', ...edit }] })).toBe(`---\n---\n${after}`);
  });

  it('starts the body on a line of its own', () => {
    expect(edited('---\r\n---', { sections: [{ heading: 'A', append: 'a' }] })).toBe('---\r\n---\r\n## A\r\n\r\na\r\n');
  });

  it('quotes every kind of line', () => {
    expect(blockQuote('a\r\n## b\rc\u2028d', '  ')).toBe('  > a\n  > ## b\n  > c\n  > d');
  });
});
