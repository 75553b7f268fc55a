import fs from 'node:fs';
import { inspectDatabase } from '@crewline/store';
import { describe, expect, test } from 'vitest';
import { readWhole } from './read-whole.ts';
import { copyOf, sampleFormats, sampleOf } from './samples.ts';
import { emptyTable, LATEST_FORMAT, tablesOf } from './tables.ts';

test('the latest format has a sample', () => {
  expect(sampleFormats(), 'Write it with: npm run reports:database').toContain(LATEST_FORMAT);
});

describe.each(sampleFormats())('the database of format %i', (format) => {
  const { database, answers } = sampleOf(format);
  const expected = JSON.parse(fs.readFileSync(answers, 'utf8'));

  test('reads as it did when it was written', async () => {
    const { file, open } = copyOf(database);
    expect(inspectDatabase(file).format).toBe(format);
    // A later version may add fields.
    expect(await readWhole(open())).toMatchObject(expected);
    expect(inspectDatabase(file).format).toBe(LATEST_FORMAT);
  });

  test('names no folder but its made-up ones', () => {
    const text = fs.readFileSync(database, 'latin1') + JSON.stringify(expected);
    expect(text.match(/\/(tmp|home|root|Users|var|private)\/[\w./-]*/g)).toBeNull();
  });
});

test('every table has a row in the latest sample, and none can be lost unnoticed', async () => {
  const { database } = sampleOf(LATEST_FORMAT);
  const intact = copyOf(database);
  const whole = await readWhole(intact.open());

  for (const table of tablesOf(intact.file)) {
    const { file, open } = copyOf(database);
    expect.soft(emptyTable(file, table), `Give ${table} a row in fill-bus.ts`).toBeGreaterThan(0);
    const damaged = await readWhole(open()).catch((error) => error);
    expect.soft(damaged, `Read ${table} in read-whole.ts`).not.toEqual(whole);
  }
});
