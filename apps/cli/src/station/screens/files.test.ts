import { MAX_ROWS } from '@crewline/station';
import { expect, test } from 'vitest';
import { files } from './files.ts';

function firstLineOf(count) {
  const reservation = { project: 'shop', holder: 'ada', pattern: 'src', reason: null, created: '2026-01-01T00:00:00Z' };
  const [pane] = files({
    changes: { get: () => undefined },
    reservations: { get: () => Array(count).fill(reservation) },
  }).panes;
  return pane.rows[0].lines[0][0].text;
}

test('a list that was cut off says so at its top', () => {
  expect([firstLineOf(MAX_ROWS - 1), firstLineOf(MAX_ROWS)]).toEqual([
    'shop',
    'The first 20000 only. See: crewline reservations',
  ]);
});
