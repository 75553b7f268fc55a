import { LIMITS, type Bus, type EditConflict } from '@crewline/protocol/wire';

/** Call this only after the conflicts have been written out. Until then, each is told again. */
export async function confirmTold(bus: Bus, told: readonly EditConflict[], occasion: string): Promise<void> {
  const conflicts = told.map(({ path, verdict, reservation: { holder, pattern } }) => ({
    path,
    verdict,
    holder,
    pattern,
  }));
  for (let start = 0; start < conflicts.length; start += LIMITS.largestPage)
    await bus.confirmEdit({ conflicts: conflicts.slice(start, start + LIMITS.largestPage), occasion });
}
