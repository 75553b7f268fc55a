import { describe, expect, it } from 'vitest';
import { parseNote } from '../note/parse-note.ts';
import { applyCommand } from './apply-command.ts';
import { hasCounts, resetCounters } from './counters.ts';

const TIME = '2030-01-02T03:04:05Z';
const noteOf = (fields, body = '') =>
  parseNote(Buffer.from(`---\ntask_identifier: t1\n${fields.replaceAll('; ', '\n')}\n---\n${body}`));
const apply = (note, command) =>
  applyCommand(note, { taskIdentifier: 't1', ...command }, { vaultName: 'lab', now: new Date(TIME) });
/** The frontmatter on one line, without the identifier and the stamp. */
const fieldsOf = ({ frontmatter }) =>
  frontmatter.yaml.replace('target_vault: lab\n', '').trim().split('\n').slice(1).join('; ');

const update = (updates, body) => ({ operation: 'update-frontmatter', updates, body });
const increment = (field, delta = 1) => ({ operation: 'increment-frontmatter', field, delta });
const result = (frontmatter, content = '## Result\nok') => ({ operation: 'update', frontmatter, content });
const complete = { operation: 'complete-task' };

describe('frontmatter', () => {
  it.each([
    ['a: 1', update({ a: null, b: 2 }), 'a: null; b: 2'],
    ['Status: Next', update({ status: 'Done' }), 'Status: completed'],
    ['Status: Done', update({ status: 'completed', task_identifier: 't1' }), 'Status: Done'],
    ['assignee: bo', update({ phase: 'human_review' }), 'assignee: ""; phase: human_review; previous_assignee: bo'],
    ['phase: Human Review; assignee:', update({ a: 1 }), 'phase: Human Review; assignee:; a: 1'],
    ['a: 1', increment('votes', -2), 'a: 1; votes: -2'],
    ['n:', increment('n'), 'n: 1'],
    ['n: 2.9', increment('n'), 'n: 3'],
    ['max_triggers: 2; assignee: bo', increment('trigger_count'), 'max_triggers: 2; assignee: bo; trigger_count: 1'],
    [
      'max_triggers: 1; assignee: bo',
      increment('Trigger-Count'),
      'max_triggers: 1; assignee: ""; Trigger-Count: 1; previous_assignee: bo',
    ],
    ['retry_count: 1', result({ retry_count: 0, 'Trigger Count': 5, a: 1 }), 'retry_count: 1; a: 1'],
    ['status: aborted', result({ Status: 'next', a: 1 }), 'status: aborted; a: 1'],
    ['status: next', result({ status: 'done' }), 'status: completed'],
    [
      'assignee:; previous_assignee: al',
      result({ assignee: 'x', previous_assignee: 'y' }),
      'assignee:; previous_assignee: al',
    ],
    ['a: 1', result({ assignee: 'bo' }), 'a: 1; assignee: bo'],
    ['assignee: bo', result({ assignee: '' }), 'assignee: ""'],
    ['assignee: bo', result({ phase: 'human_review' }), 'assignee: ""; phase: human_review; previous_assignee: bo'],
    [
      'assignee: bo; max_retries: 0',
      result({ status: 'completed' }),
      'assignee: bo; max_retries: 0; status: completed',
    ],
    ['assignee: bo; max_retries: 0', result({ spawn_notification: true }), 'assignee: bo; max_retries: 0'],
    ['assignee: bo; max_triggers: 0; retry_count: 9', result({}), 'assignee: bo; max_triggers: 0; retry_count: 9'],
    ['a: 1', result({}, '---\nstatus: aborted\n---\nText'), 'a: 1'],
  ])('%s after %j', (before, command, after) => expect(fieldsOf(apply(noteOf(before), command))).toBe(after));

  it.each([
    ['n: many', increment('n'), 'not a number'],
    ['n: "3"', increment('n'), 'not a number'],
    ['n: 9007199254740991', increment('n'), 'cannot count that far'],
    ['a: 1', increment('status'), 'cannot take the status'],
    ['status: aborted', complete, 'is aborted'],
    ['a: 1', update({ status: 'soon' }), 'cannot take the status "soon"'],
    ['a: 1', result({ status: null }), 'needs a status'],
    ['a: 1', update({ 'Task Identifier': 't2' }), 'cannot change its task_identifier'],
    ['a: 1', result({ task_identifier: '' }), 'cannot change its task_identifier'],
    ['a: 1', update({}, { heading: '### A', section: 'a' }), 'second level'],
  ])('%s refuses %j', (before, command, cause) => {
    expect(() => apply(noteOf(before), command)).toThrow(
      expect.objectContaining({ name: 'NoteError', message: expect.stringContaining(cause) }),
    );
  });
});

describe('healing', () => {
  it.each([update({ a: 2 }), increment('a'), complete, result({})])('%j stamps only a missing key', (command) => {
    const stampAfter = (fields) => apply(noteOf(fields), command).field('target_vault');
    const notes = ['a: 1', 'target_vault:', 'target_vault: ""', 'Target-Vault: shop'];
    expect(notes.map(stampAfter)).toEqual(['lab', null, '', 'shop']);
  });

  it.each([update(), update({ a: 1 }), increment('a', 0), result({ a: 1 })])('%j is no write', (command) => {
    const note = noteOf('a: 1', '## Result\nok\n');
    expect(apply(note, command)).toBe(note);
  });
});

describe('the body', () => {
  const body = 'Ask\n\n## A\n1\n\n## B\n2\n';
  it.each([
    [update({}, { heading: '## A', section: '## A\n3' }), 'Ask\n\n## B\n2\n\n## A\n\n3\n'],
    [update({}, { heading: 'B', section: '3' }), 'Ask\n\n## A\n1\n\n## B\n\n3\n'],
    [result({}, '## C\n4\n## A\n3'), 'Ask\n\n## A\n3\n\n## B\n2\n\n## C\n\n4\n'],
    [result({}, '# Title\nNew'), '# Title\nNew\n\n## A\n1\n\n## B\n2\n'],
    [result({}, '---\nstatus: hold\n---\n## B\n3'), 'Ask\n\n## A\n1\n\n## B\n3\n'],
    [result({}, '---\n## B\nTests: ok\n---'), 'Ask\n\n## A\n1\n\n## B\nTests: ok\n---\n'],
    [result({}, '## A\n```\ncut'), 'Ask\n\n## A\n```\ncut\n```\n\n## B\n2\n'],
  ])('after %j', (command, after) => expect(apply(noteOf('a: 1', body), command).body).toBe(after));

  it('stays as it is when a result echoes the whole note', () => {
    const note = noteOf('a: 1', 'Ask\r\n## A\r\n1\r\n# Mine\r\n2\r\n## A\r\n3');
    expect(apply(note, result({}, note.text))).toBe(note);
  });
});

describe('completing', () => {
  it('records the outcome once', () => {
    const done = apply(noteOf('status: next'), { ...complete, recoverySha: 'abc' });
    expect(fieldsOf(done)).toBe(
      `status: completed; phase: done; completed_date: ${TIME}; processed_at: ${TIME}; recovery_sha: abc`,
    );
    expect(done.body).toBe(`## Resolution\n\n- Verdict: completed\n- Recovery SHA: abc\n- Time: ${TIME}\n`);
    expect(apply(done, { ...complete, recoverySha: 'def' })).toBe(done);
  });

  it.each(['# Resolution\nMine\n', '## Resolution\nMine\n'])('completes a live note with %j', (body) => {
    const done = apply(noteOf('status: next', body), complete);
    expect([done.field('status'), done.body.startsWith(body)]).toEqual(['completed', true]);
  });
});

it.each([
  ['trigger_count: 3; max_triggers: 3', 'Trigger Cap Escalation'],
  ['retry_count: 3; max_retries: "3"', 'Retry Escalation'],
])('%s parks, escalates once, and then holds the phase', (cap, heading) => {
  const first = apply(noteOf(`assignee: bo; ${cap}`), result({ phase: 'planning' }));
  expect(fieldsOf(first)).toBe(`assignee: ""; ${cap}; phase: planning; previous_assignee: bo`);
  expect(first.body).toBe(`## Result\n\nok\n\n## ${heading}\n\n- Time: ${TIME}\n- Count: 3 of 3\n- Assignee: bo\n`);
  expect(apply(first, result({ phase: 'execution' }))).toBe(first);
});

it.each([
  ['trigger_count: 2; retry_count: 1', true, 'trigger_count: 0; retry_count: 0'],
  ['Retry-Count: 1 # so far', true, 'Retry-Count: 0 # so far'],
  ['trigger_count: 0', false, 'trigger_count: 0'],
  ['votes: 2', false, 'votes: 2'],
])('the counters of %s', (fields, counts, reset) => {
  expect([hasCounts(noteOf(fields)), fieldsOf(resetCounters(noteOf(fields)))]).toEqual([counts, reset]);
});
