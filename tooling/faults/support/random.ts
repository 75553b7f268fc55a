import { createHash } from 'node:crypto';
import { SEED } from './scale.ts';

/** Each name has a sequence of its own, so one party's choices do not depend on another's pace. */
export function randomFor(name: string) {
  let drawn = 0;
  const next = () => createHash('sha256').update(`${SEED} ${name} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
  return { next, pick: <T>(items: readonly T[]) => items[Math.floor(next() * items.length)] };
}
