import { expect, it } from 'vitest';
import { isValidPriority, validPriorities } from '../index.ts';

it('accepts a known priority or none', () => {
  expect(['low', '', undefined, 'Low', 'high'].filter(isValidPriority)).toEqual(['low', '', undefined]);
});

it('hands out a copy of the priorities, most pressing first', () => {
  validPriorities().reverse();
  expect(validPriorities()).toEqual(['urgent', 'normal', 'low']);
});
