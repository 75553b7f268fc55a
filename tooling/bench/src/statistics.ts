export function percentile(samples: readonly number[], percent: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor((sorted.length * percent) / 100))] ?? NaN;
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 50);
}

export async function millisecondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Times each side once a turn, so that the machine's mood falls on all alike. */
export async function takingTurns<Sides extends Record<string, ((turn: number) => unknown) | undefined>>(
  turns: number,
  sides: Sides,
): Promise<{ [Side in keyof Sides]: number[] }> {
  const times = Object.entries(sides).map(([name, work]) => ({ name, work, samples: [] as number[] }));
  for (let turn = 0; turn < turns; turn++)
    for (const { work, samples } of times) samples.push(await millisecondsOf(() => work?.(turn)));
  return Object.fromEntries(times.map(({ name, samples }) => [name, samples])) as { [Side in keyof Sides]: number[] };
}
