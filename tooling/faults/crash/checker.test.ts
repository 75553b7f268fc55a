import { expect, test } from 'vitest';
import { check } from './checker.ts';
import { crashRun } from './run.ts';

test.each([
  ['drops a commit', 'lost', { kills: 0, callsEach: 20 }],
  ['forgets keys', 'doubled', { kills: 1 }],
  ['marks mail that it never showed', 'read unshown', { kills: 0, callsEach: 20 }],
  ['forgets claims', 'two holders', { kills: 0, callsEach: 80 }],
  ['forgets reservations', 'overlap', { kills: 0, callsEach: 30 }],
])('the checker catches a daemon that %s', async (plant, kind, size) => {
  const { histories, state } = await crashRun({ plant, ...size });
  expect(check(histories, state).map((violation) => violation.kind)).toContain(kind);
});
