import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { editNote } from './edit-note.ts';
import { canonicalKey } from './keys.ts';
import { partsOf } from './outline.ts';
import { parseNote } from './parse-note.ts';

const RUNS = { seed: 41, numRuns: 150 };
const parse = (text) => parseNote(Buffer.from(text));
const joined = (...pieces) => fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((all) => all.join(''));

const awkward = fc.oneof(
  joined(...'\n\r\t\0\u0085\u2028\uFEFF :#"\'\\-?,[]{}&*!|>%@`~.01ey', '\n---\n', '...', 'x: 1', '__proto__', '<<'),
  fc.string({ unit: 'binary', maxLength: 8 }),
);
const value = fc.oneof(awkward, fc.jsonValue({ maxDepth: 2 }), fc.array(awkward), fc.dictionary(awkward, awkward));
const markdown = joined(
  '\n',
  '\r\n',
  'text',
  '\n## B\n',
  '\n# C\n',
  '\n```\n',
  '\n````js\n',
  '\n~~~\n',
  '\n- ```\n',
  '---',
);
const written = fc.constantFrom(
  ...['', ' plain', " 'single'", '   "double"', ' 007', ' @pool', ' [a, b]', ' [\n  a,\n  b ]', ' one\n  two'],
  ...['\n  - a\n  - b', '\n- a', '\n  x: 1', ' |\n  text\n  ---', ' >-\n    text'],
);
const gap = fc.constantFrom('', '\n', '# comment\n');
const eol = fc.constantFrom('\n', '\r\n', '\r');
const opening = fc.constantFrom('---\n', '\uFEFF---\n', '\n--- \n');
const asJson = (item) => JSON.parse(JSON.stringify(item));

it('a write to a key leaves every other byte alone', () => {
  const entries = fc.tuple(written, gap, written, gap, written);
  const property = fc.property(
    opening,
    entries,
    markdown,
    eol,
    value,
    (open, [a, above, old, below, z], body, end, next) => {
      const before = `${open}a:${a}\n${above}`.replaceAll('\n', end);
      const after = `\n${below}z:${z}\n---\n`.replaceAll('\n', end) + body;
      const note = parse(`${before}My-Key:${old.replaceAll('\n', end)}${after}`);
      const changed = editNote(note, { set: { my_key: next } });
      expect(changed.text.slice(0, before.length + 7)).toBe(`${before}My-Key:`);
      expect(changed.text.slice(-after.length)).toBe(after);
      expect(changed.text.slice(before.length, -after.length).replaceAll(end, '')).not.toMatch(/[\r\n]/);
      expect(changed.field('my_key')).toEqual(asJson(next));
      expect(editNote(changed, { set: { my_key: next } })).toBe(changed);
      expect(editNote(note, { remove: ['my key'] }).text).toBe(before + after.slice(end.length));
    },
  );
  fc.assert(property, RUNS);
});

it('no key or value adds another key or ends the frontmatter, in YAML 1.1 or 1.2', () => {
  const property = fc.property(awkward, value, (key, item) => {
    fc.pre(canonicalKey(key) !== 'kept');
    const lines = editNote(parse('---\nkept: 1\n---\nText'), { set: { [key]: item } }).text.split(
      /[\n\r\u0085\u2028\u2029]/,
    );
    expect(lines).toEqual(['---', 'kept: 1', expect.any(String), '---', 'Text']);
    for (const version of ['1.1', '1.2']) {
      expect(parseYaml(`kept: 1\n${lines[2]}`, { version })).toEqual(asJson({ kept: 1, [key]: item }));
    }
  });
  fc.assert(property, RUNS);
});

it('a write to a section makes, hides and changes no other', () => {
  const property = fc.property(markdown, markdown, markdown, markdown, fc.boolean(), (a, b, c, text, appends) => {
    const note = parse(`---\nk: 1\n---\n${a}\n## Own\n${b}\n## Last\n${c}`);
    const before = partsOf(note.body);
    const index = before.findIndex(({ title }) => title === 'Own');
    fc.pre(index >= 0);
    const edit = { sections: [appends ? { heading: 'Own', append: text } : { heading: 'Own', replace: text }] };
    const changed = editNote(note, edit);
    const after = partsOf(changed.body);
    expect(changed.text.startsWith('---\nk: 1\n---\n')).toBe(true);
    expect(after.toSpliced(index, 1)).toEqual(before.toSpliced(index, 1));
    if (appends) expect(after[index].text.startsWith(before[index].text.trimEnd())).toBe(true);
    else expect(editNote(changed, edit)).toBe(changed);
  });
  fc.assert(property, RUNS);
});

it('a new section comes after every old byte and can be found again', () => {
  const property = fc.property(markdown, markdown, (body, text) => {
    const note = parse(`---\n---\n${body}`);
    const changed = editNote(note, { sections: [{ heading: 'New', replace: text }] });
    const titles = ({ body }) => partsOf(body).flatMap(({ title }) => title ?? []);
    expect(changed.text.startsWith(note.text)).toBe(true);
    expect(titles(changed)).toEqual([...titles(note), 'New']);
  });
  fc.assert(property, RUNS);
});
