import path from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { IS_FULL } from '../support/scale.ts';
import { fuzz } from './support/fuzz.ts';
import { CORPUS } from './support/samples.ts';
import { createSandbox } from './support/sandbox.ts';

const RUNS = IS_FULL ? 5000 : 200;

/** The short round leaves out the sizes that take a second each. */
const MAX_BYTES = IS_FULL ? Infinity : 32 * 1024;

const sandboxOf = (file) => createSandbox(path.join(import.meta.dirname, 'support', file));

describe('a value or a typed error', () => {
  let sandbox;
  beforeAll(async () => {
    sandbox = await sandboxOf('parsers.ts');
    return sandbox.close;
  });

  test.for(Object.keys(CORPUS))('from any %s', async (name, { annotate }) => {
    const { samples, refused = [], maxBytes } = CORPUS[name];
    for (const sample of samples) expect(await sandbox.parse(name, Buffer.from(sample))).toEqual({ outcome: 'value' });

    const { value, refusal, slowestMs } = await fuzz(
      { samples: [...samples, ...refused], maxBytes: Math.min(maxBytes, MAX_BYTES), runs: RUNS },
      (input) => sandbox.parse(name, input),
    );
    await annotate(`${value} values, ${refusal} typed errors, the slowest in ${slowestMs} ms`);
    expect(Math.min(value, refusal)).toBeGreaterThan(RUNS / 20);
  });
});

test.for([
  ['throws', {}, /crash on \d+ bytes, ".*\\u0000.*SyntaxError/],
  ['spins', { deadlineMs: 500 }, /hang on \d+ bytes, ".*\\u0000/],
  ['hoards', { heapMib: 16 }, /crash on \d+ bytes, ".*\\u0000.*out of memory/s],
])('a planted parser that %s is caught, with its input', async ([name, { deadlineMs, heapMib }, report]) => {
  const sandbox = await sandboxOf('planted.ts');
  onTestFinished(sandbox.close);
  // Only the input that does hang gets the short deadline, so that a busy machine cannot blame another.
  const attempt = (input) =>
    sandbox.parse(name, input, { heapMib, deadlineMs: input.includes(0) ? deadlineMs : undefined });
  const fuzzing = fuzz({ samples: ['90s'], maxBytes: 100, runs: 1000 }, attempt);
  await expect(fuzzing).rejects.toThrow(report);
});
