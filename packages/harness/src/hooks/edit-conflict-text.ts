import type { EditConflict } from '@crewline/protocol/wire';
import { MARK } from './notice-text.ts';

const MAX_NAMED = 10;

/** Who holds which file, and how to ask. A holder's reason is a peer's own words, and so is left to the tools to show. */
export function editConflictText(conflicts: readonly EditConflict[], policy: 'deny_once' | 'deny'): string[] {
  const lines = conflicts.slice(0, MAX_NAMED).map(({ path, verdict, reservation: { holder } }) => {
    const where = verdict === 'warn' ? ' in another worktree, so your changes may conflict when they are merged' : '';
    return `${MARK} ${JSON.stringify(path)} is reserved by ${holder}${where}.`;
  });
  if (conflicts.length > MAX_NAMED) lines.push(`So are ${conflicts.length - MAX_NAMED} more.`);

  const holders = [...new Set(conflicts.map(({ reservation }) => reservation.holder))].slice(0, MAX_NAMED).join(',');
  lines.push(`Ask with the crewline send tool, or: crewline send ${holders} "…". To see why, list the reservations.`);
  const isDenied = conflicts.some(({ verdict }) => verdict === 'deny');
  if (isDenied)
    lines.push(
      policy === 'deny'
        ? 'It stays refused until they release it.'
        : 'If it cannot wait, try again: this is refused only once.',
    );
  return lines;
}
