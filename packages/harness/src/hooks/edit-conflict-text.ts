import type { EditConflict } from '@crewline/protocol/wire';
import { MARK } from './mark.ts';

const MAX_NAMED = 10;

/** Who holds which file, and how to ask. A holder's reason is a peer's own words, and so is left to the tools to show. */
export function editConflictText(conflicts: readonly EditConflict[]): string[] {
  const lines = conflicts.slice(0, MAX_NAMED).map(({ path, verdict, reservation: { holder } }) => {
    const where = verdict === 'warn' ? ' in another worktree, so your changes may conflict when they are merged' : '';
    return `${MARK} ${JSON.stringify(path)} is reserved by ${holder}${where}.`;
  });
  if (conflicts.length > MAX_NAMED) lines.push(`So are ${conflicts.length - MAX_NAMED} more.`);

  const holders = [...new Set(conflicts.map(({ reservation }) => reservation.holder))].slice(0, MAX_NAMED).join(',');
  lines.push(`Ask with the crewline send tool, or: crewline send ${holders} "…". To see why, list the reservations.`);
  // It says nothing of a way past the refusal, since a model that is shown one takes it.
  if (conflicts.some(({ verdict }) => verdict === 'deny')) lines.push('Leave those files until they are released.');
  return lines;
}
