import { expect, test } from 'vitest';
import { readAnswer } from './answer.ts';

test.each([
  'y',
  'Yes',
  'yeah',
  'ok',
  'OK!',
  'yes please',
  'allow it',
  'Allow.',
  'alow',
  'approved',
  'go ahead',
  '1',
  '👍',
])('%s neither allows nor denies a command, and answers a question', (text) => {
  expect(() => readAnswer(text, 'command')).toThrow('answer: allow');
  expect(readAnswer(text, 'question')).toEqual({ decision: 'text', text });
});

test.each([
  'no',
  'You should rebase first',
  'Keep the folder',
  'A backup first',
  'Run the tests first',
  '2 files are missing',
])('%s is a reason to deny', (text) => expect(readAnswer(text, 'command')).toEqual({ decision: 'text', text }));

test('a blank answer is refused', () => {
  expect(() => readAnswer(' ', 'question')).toThrow('empty');
});
