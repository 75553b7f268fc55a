import fc from 'fast-check';
import { SEED } from '../../support/scale.ts';
import { inputOf, recipes } from './mutate.ts';

const shown = (input) => `${input.length} bytes, ${JSON.stringify(input.toString('latin1', 0, 600))}`;

/** Gives `attempt` mutations of the samples, and counts the values and refusals. Anything else throws, with its input. */
export async function fuzz({ samples, maxBytes, runs }, attempt) {
  const tally = { value: 0, refusal: 0, slowestMs: 0 };
  const property = fc.asyncProperty(recipes(samples.length, maxBytes), async (recipe) => {
    const input = inputOf(samples, recipe);
    const start = performance.now();
    const { outcome, detail } = await attempt(input);
    if (outcome !== 'value' && outcome !== 'refusal') throw new Error(`${outcome} on ${shown(input)}: ${detail}`);
    tally[outcome]++;
    tally.slowestMs = Math.max(tally.slowestMs, Math.round(performance.now() - start));
  });
  // Shrinking a hang would wait out the deadline at each step, and a recipe is short as it is.
  await fc.assert(property, { seed: SEED, numRuns: runs, endOnFailure: true, includeErrorInReport: true });
  return tally;
}
