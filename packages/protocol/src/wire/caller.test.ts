import { expect, test } from 'vitest';
import { callerFromHeaders, callerToHeaders } from './caller.ts';

test('a caller crosses the wire unchanged, and no text of its own can end a header', () => {
  const caller = {
    agent: 'ada',
    harness: 'claude',
    conversation: '100%',
    project: { key: '/a\r\ncrewline-agent: user', name: '店' },
  };
  const headers = callerToHeaders(caller);
  expect(Object.values(headers).join('')).toMatch(/^[!-~]+$/);
  expect(callerFromHeaders(headers)).toEqual(caller);
});
