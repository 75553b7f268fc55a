import path from 'node:path';
import { inspectDatabase } from '@crewline/store';
import { expect, test } from 'vitest';
import { IS_FULL } from '../support/scale.ts';
import { check } from './checker.ts';
import { crashRun } from './run.ts';

const kills = IS_FULL ? 1000 : 8;

test(`${kills} kills under 16 clients lose nothing, double nothing, and give nothing two holders`, async () => {
  const { world, histories, state, figures } = await crashRun({ kills, callsEach: IS_FULL ? 2 : 8 });
  console.log(figures);
  expect(check(histories, state).slice(0, 20)).toEqual([]);
  expect(() => inspectDatabase(path.join(world.home, 'bus.db'))).not.toThrow();

  expect(figures.killsWithWritesCutOff).toBeGreaterThan(0);
  expect(figures.sendsStoredButUnanswered).toBeGreaterThan(0);
  const acknowledged = histories.flat().filter(({ error }) => !error);
  expect(new Set(acknowledged.map(({ call }) => call)).size, 'kinds of call that succeeded').toBe(14);
});
