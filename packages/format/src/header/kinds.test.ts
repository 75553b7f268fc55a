import { expect, it } from 'vitest';
import { isValidKind, KINDS, validKinds, validKindsList } from '../index.ts';

it('accepts a known kind or none', () => {
  expect(['todo', '', undefined, 'TODO', ' ', 'constructor'].filter(isValidKind)).toEqual(['todo', '', undefined]);
});

it('lists the kinds for help texts', () => {
  expect(validKindsList()).toBe(
    'brainstorm, review_request, review_response, question, answer, decision, status, todo',
  );
});

it('hands out a copy of the kinds', () => {
  validKinds().length = 0;
  expect(validKinds()).toEqual(KINDS);
  expect(KINDS).toHaveLength(8);
});
