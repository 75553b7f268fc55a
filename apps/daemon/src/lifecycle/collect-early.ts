import { setFlagsFromString } from 'node:v8';

/**
 * Gives a tenth of the top speed for a quarter of the memory, which suits a bus on a laptop. On PostgreSQL, where a batch
 * outlives many collections, it would cost a third.
 */
export function collectEarly(): void {
  setFlagsFromString('--optimize-for-size');
  setFlagsFromString('--semi-space-growth-factor=1');
}
