import { expect, test } from 'vitest';
import { SortedLines } from './sorted-lines.ts';

test('sorts more lines than it keeps in memory', async () => {
  const lines = Array.from({ length: 25_000 }, (_, index) => `é${(index * 7919) % 25_013}`);
  const sorter = new SortedLines();
  for (const line of lines) sorter.add(line);
  const sorted = [];
  for await (const line of sorter) sorted.push(line);
  expect(sorted).toEqual(lines.sort());
});
