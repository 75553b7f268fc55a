import { overlapCost, overlaps, type Pattern } from '@crewline/patterns';
import { BusError, LIMITS, type ParsedInput } from '@crewline/protocol';
import type { ReservationRecord } from '@crewline/store';
import type { Pace } from '../../engine/pace.ts';
import { ignoresCase, readingsOf } from './readings.ts';

/** As many steps as take a few milliseconds. */
const STEPS_IN_BATCH = 200_000;

/** A handover cannot be prepared before its batch, and is rare, so it may take longer. */
const STEPS_IN_HANDOVER = 10 * STEPS_IN_BATCH;

/** Telling two patterns apart by their plain text takes about as long as this many steps. */
const STEPS_PER_GLANCE = 4;

type Pair = [wanted: Pattern, held: Pattern];

/**
 * Compares the patterns of one request with those that others hold. Nearly all of that is done before the write batch,
 * and the verdicts are kept, so that the batch has only the reservations that came in between to look at.
 */
export class OverlapCheck {
  readonly #input: ParsedInput<'reserve'>;
  readonly #alias: string;
  readonly #exact: Pattern[] = [];
  readonly #folded: Pattern[] = [];
  readonly #verdicts = new Map<string, boolean>();

  constructor(alias: string, input: ParsedInput<'reserve'>) {
    this.#input = input;
    this.#alias = alias;
  }

  /** The cost is added up first, so that a request past the budget is refused before any of it is spent. */
  async prepare(held: readonly ReservationRecord[], pace: Pace): Promise<void> {
    for (const text of this.#exact.length === 0 ? new Set(this.#input.patterns) : []) {
      await pace();
      this.#exact.push(...readingsOf(text, false));
      this.#folded.push(...readingsOf(text, true));
    }

    const work = new Map<string, Pair[]>();
    let steps = 0;
    for (const other of this.#unjudged(held)) {
      await pace();
      const { pairs, cost } = this.#survey(other);
      work.set(this.#keyOf(other), pairs);
      if ((steps += cost) > LIMITS.matchingSteps) throw overBudget(other);
    }
    for (const [key, pairs] of work) this.#verdicts.set(key, await anyOverlaps(pairs, pace));
  }

  /** Undefined if too much has been reserved since `prepare`, which must then be called again. */
  conflictsAmong(held: readonly ReservationRecord[]): ReservationRecord[] | undefined {
    let steps = 0;
    for (const other of this.#unjudged(held)) {
      const { pairs, cost } = this.#survey(other);
      if ((steps += cost + STEPS_PER_GLANCE * this.#exact.length) > STEPS_IN_BATCH) return undefined;
      this.#verdicts.set(
        this.#keyOf(other),
        pairs.some(([wanted, theirs]) => overlaps(wanted, theirs)),
      );
    }
    return this.#rivals(held).filter((other) => this.#verdicts.get(this.#keyOf(other)));
  }

  #rivals(held: readonly ReservationRecord[]): ReservationRecord[] {
    return held.filter((other) => isRival(other, this.#alias, this.#input.shared));
  }

  #unjudged(held: readonly ReservationRecord[]): ReservationRecord[] {
    return this.#rivals(held).filter((other) => !this.#verdicts.has(this.#keyOf(other)));
  }

  #keyOf(other: ReservationRecord): string {
    return `${String(ignoresCase(other, this.#input))} ${other.pattern}`;
  }

  #survey(other: ReservationRecord): { pairs: Pair[]; cost: number } {
    const ignoreCase = ignoresCase(other, this.#input);
    const survey = { pairs: [] as Pair[], cost: 0 };
    for (const theirs of readingsOf(other.pattern, ignoreCase)) {
      for (const wanted of ignoreCase ? this.#folded : this.#exact) {
        const cost = overlapCost(wanted, theirs);
        if (cost > 0) survey.pairs.push([wanted, theirs]);
        survey.cost += cost;
      }
    }
    return survey;
  }
}

function isRival({ holder, isShared }: ReservationRecord, alias: string, wantsShared: boolean): boolean {
  return holder !== alias && !(isShared && wantsShared);
}

/**
 * For reservations that the bus itself grants, which it learns of only within the batch. Gives for each one the first
 * reservation in its way, or else `free`. Those that it has no time to compare are `unchecked`.
 */
export function checkInBatch(
  wanted: readonly ReservationRecord[],
  held: readonly ReservationRecord[],
): (ReservationRecord | 'free' | 'unchecked')[] {
  let steps = 0;
  const parsed = new Map<string, Pattern[]>();
  function read({ pattern }: ReservationRecord, ignoreCase: boolean): Pattern[] {
    const key = `${String(ignoreCase)} ${pattern}`;
    if (!parsed.has(key)) steps += STEPS_PER_GLANCE * pattern.length;
    const readings = parsed.get(key) ?? readingsOf(pattern, ignoreCase);
    parsed.set(key, readings);
    return readings;
  }

  return wanted.map((own) => {
    for (const other of held) {
      if (other.project !== own.project || !isRival(other, own.holder, own.isShared)) continue;
      const ignoreCase = ignoresCase(own, other);
      for (const mine of read(own, ignoreCase)) {
        for (const theirs of read(other, ignoreCase)) {
          if ((steps += STEPS_PER_GLANCE + overlapCost(mine, theirs)) > STEPS_IN_HANDOVER) return 'unchecked';
          if (overlaps(mine, theirs)) return other;
        }
      }
    }
    return 'free';
  });
}

async function anyOverlaps(pairs: readonly Pair[], pace: Pace): Promise<boolean> {
  for (const [wanted, theirs] of pairs) {
    await pace();
    if (overlaps(wanted, theirs)) return true;
  }
  return false;
}

function overBudget({ holder }: ReservationRecord): BusError {
  return new BusError(
    'invalid_input',
    `Comparing those patterns with the ones that ${holder} and any others hold would take over ${LIMITS.matchingSteps} steps, so nothing was reserved. Reserve fewer at once, or start each with a folder, as in src/**/*.ts.`,
    { field: 'patterns', limit: LIMITS.matchingSteps },
  );
}
