import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { NoteError } from '../note/note-error.ts';
import { createNote, fileNamesFor } from './create-note.ts';

const create = (frontmatter, body) =>
  createNote({ operation: 'create-task', taskIdentifier: '007', title: 'T', frontmatter, body }, 'lab');

describe('createNote', () => {
  it('stamps its own identifier and vault, and takes no keys from the body', () => {
    expect(create({ Status: 'Todo', 'Task-Identifier': 'x', target_vault: 'shop' }, '---\r\na: 1\r\n---').text).toBe(
      '---\nStatus: next\ntask_identifier: "007"\ntarget_vault: lab\n---\n---\na: 1\n---\n',
    );
  });

  it.each([{}, { status: '' }, { status: 'soon' }, { status: 'next', Status: 'hold' }])('refuses %j', (frontmatter) => {
    expect(() => create(frontmatter)).toThrow(NoteError);
  });
});

describe('fileNamesFor', () => {
  const namesFor = (title, body) => fileNamesFor({ title, taskIdentifier: '0123456789', body });

  it('tries the title, then the title with some of the identifier, then the identifier', () => {
    expect(namesFor('Cafe\u0301')).toEqual(['Café.md', 'Café - 01234567.md', '0123456789.md']);
    expect(namesFor('é'.repeat(126))).toEqual([`${'é'.repeat(126)}.md`, '0123456789.md']);
  });

  it.each([
    '',
    '../up',
    'a/b',
    'a\\b',
    'a..b',
    '.hidden',
    'end.',
    ' a',
    'a ',
    'a\nb',
    'a?',
    'NUL',
    'com1.txt',
    '\u200B',
    'x'.repeat(201),
  ])('passes over the title %j', (title) => expect(namesFor(title)).toEqual(['0123456789.md']));

  it('passes over the title of a body above 500 KiB', () => {
    expect(namesFor('T', 'x'.repeat(500 * 1024))).toHaveLength(3);
    expect(namesFor('T', 'x'.repeat(500 * 1024 + 1))).toEqual(['0123456789.md']);
  });

  it('fails when no name is left', () => {
    expect(() => fileNamesFor({ title: 'a/b', taskIdentifier: '../c' })).toThrow(NoteError);
  });

  it('never leads outside the folder', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ab./\\ :\0', 'é'.repeat(60)), maxLength: 5 });
    const property = fc.property(text, text, fc.boolean(), (title, identifier, isTitled) => {
      const task = isTitled ? { title: 'T', taskIdentifier: identifier } : { title, taskIdentifier: 't1' };
      for (const name of fileNamesFor(task)) {
        expect([path.posix.basename(name), path.win32.basename(name)]).toEqual([name, name]);
        expect(name.startsWith('.') || Buffer.byteLength(name) > 255).toBe(false);
      }
    });
    fc.assert(property, { seed: 41, numRuns: 300 });
  });
});
