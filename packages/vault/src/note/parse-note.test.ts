import { LIMITS } from '@crewline/protocol/wire';
import { describe, expect, it } from 'vitest';
import { NoteError } from './note-error.ts';
import { parseNote } from './parse-note.ts';
import { identifierIn, taskFieldsOf } from './task-fields.ts';

const parse = (text) => parseNote(Buffer.from(text));
const fieldsOf = (yaml) => taskFieldsOf(parse(`---\n${yaml}\n---\n`));

describe('parseNote', () => {
  it.each([
    '\uFEFF---\r\nstatus: next\r\n---\r\nText\r\n',
    '---\rstatus: next\r---\rText',
    '---\r\nstatus: next\n---\r\n',
    '\n \n---  \nstatus: next\n---\t\n',
    '---\nstatus: next\n---',
    "---\n# why\n'Status': 'next' # soon\n---\n",
    '---\nstatus: next\n---\nAbove\n\n---\nstatus: hold\n---\n',
    '---\nlog: |\n  ---\nstatus: next\n---\n',
    '---\nlog: "a\u2028---\u2028b"\nstatus: next\n---\n',
    '---\ncreated: {{date}}\nstatus: next\n---\n',
    '---\n{"status": "next"}\n---\n',
    '---\nfirst: &s next\nstatus: *s\n---\n',
  ])('reads %j and keeps its bytes', (text) => {
    expect(parse(text).field('status')).toBe('next');
    expect(parse(text).text).toBe(text);
  });

  it.each(['', 'Text\n---\nstatus: next\n---\n', '----\nstatus: next\n----\n', '---\n---\n', '---\n# none\n---\n'])(
    'finds no field in %j',
    (text) => expect(parse(text).has('status')).toBe(false),
  );

  it('finds a key in any spelling, and objects to two only when asked', () => {
    const note = parse('---\nDue Date: 1\nRe\u0301sume\u0301: 2\nmy-key: 3\nMy_Key: 4\n---\n');
    expect([note.field('due_date'), note.field('résumé'), note.has('constructor')]).toEqual([1, 2, false]);
    expect(() => note.field('my_key')).toThrow('has both "my-key" and "My_Key"');
  });

  const bomb = Array.from({ length: 9 }, (_, n) => `k${n + 1}: &k${n + 1} [${`*k${n}, `.repeat(9)}]`).join('\n');
  it.each([
    ['is not UTF-8', Buffer.from('---\nby: Zoë\n---\n', 'latin1')],
    ['is not UTF-8', Buffer.from('\uFEFF---\n---\n', 'utf16le')],
    ['is not UTF-8', Buffer.from('---\n---\n', 'utf16le')],
    ['never ends', '---\nstatus: next\n'],
    ['not a set of keys', '---\n- next\n---\n'],
    ['not YAML (line 4', '\n---\nstatus: next\ntitle: Fix: this\n---\n'],
    ['"status" twice (line 3)', '---\nstatus: next\n"status": hold\n---\n'],
    ['aliases', `---\nk0: &k0 x\n${bomb}\n---\n`],
    ['aliases', '---\nk: *bold\n---\n'],
    ['nested too deeply', `---\nk: ${'['.repeat(5000)}${']'.repeat(5000)}\n---\n`],
    ['nested too deeply', `---\nk: ${'{'.repeat(300)}a${'}'.repeat(300)}\n---\n`],
    ['no-break space after the colon on line 2', '---\nstatus:\u00A0next\nassignee: bo\n---\n'],
    ['256 KiB', `---\nk: ${'é'.repeat(140_000)}\n---\n`],
    ['over 100000 YAML tokens', `---\n${']'.repeat(100_001)}\n---\n`],
    ['is over 4 MiB', Buffer.alloc(LIMITS.noteBytes + 1, 'x')],
  ])('refuses a note: %s', (cause, content) => {
    expect(() => parse(content)).toThrow(NoteError);
    expect(() => parse(content)).toThrow(cause);
  });
});

describe('taskFieldsOf', () => {
  it.each([
    ['007', '007'],
    ['1e3 # mine', '1e3'],
    ['" e\u0301 "', 'é'],
    ['[t-1]', 't-1'],
    ['', null],
    ['null', null],
    ['""', null],
  ])('reads the identifier %j', (written, identifier) => {
    expect(fieldsOf(`Task-Identifier: ${written}`).identifier).toBe(identifier);
  });

  it.each(['[a, b]', '{{id}}'])('refuses the identifier %s', (written) => {
    expect(() => fieldsOf(`task_identifier: ${written}`)).toThrow(NoteError);
  });

  it.each([
    ['Next', 'next', null],
    ['In Progress', 'in_progress', null],
    ['in-progress', 'in_progress', null],
    ['todo', 'next', null],
    ['current', 'in_progress', null],
    ['DONE', 'completed', null],
    ['deferred', 'hold', null],
    ['\n  - aborted', 'aborted', null],
    ['Someday', null, 'Someday'],
    ['[next, hold]', null, 'next, hold'],
    ['true', null, 'true'],
    ['', null, null],
    ['[]', null, null],
  ])('reads the status %j', (written, status, unknownStatus) => {
    expect(fieldsOf(`status: ${written}`)).toMatchObject({ status, unknownStatus });
  });

  it.each([
    ['', ''],
    ['~', ''],
    ['" "', ''],
    ['"[[]]"', ''],
    ['"[[bo]]"', 'bo'],
    ['[[bo]]', 'bo'],
    ['[[People/bo|Bo]]', 'bo'],
    ['"[[bo.md#Work]]"', 'bo'],
    ['\n  - "[[bo]]"', 'bo'],
    ['\n  - [[People/bo]]', 'bo'],
    ['[[[People/bo]]]', 'bo'],
    ['@reviewer # any', '@reviewer'],
    ['web:lead', 'web:lead'],
    ['Zoe\u0308', 'Zoë'],
    ['[bo, "[[al]]"]', 'bo, al'],
  ])('reads the assignee %j', (written, assignee) => {
    expect(fieldsOf(`assignee: ${written}`).assignee).toBe(assignee);
  });
});

it.each([
  ['---\ntitle: a: b\r\nTask Identifier: 007 # mine\r\n', '007'],
  ['---\n"task_identifier": "a # b"\nx: [\n---\n', 'a # b'],
  ['---\ntask_identifier:\nx: [\n---\n', null],
  ['---\nparent_task_identifier: a\n---\ntask_identifier: b\n', null],
])('identifierIn(%j)', (text, identifier) => expect(identifierIn(text)).toBe(identifier));
