import { groupBy } from '@crewline/helpers';
import type { ChangeConflict, FileChange, Output } from '@crewline/protocol/wire';
import { age, type Mirror } from '@crewline/station';
import { styled } from '../../output/view.ts';
import { conflictSpan, editorSpan } from '../../views/changes.ts';
import { heading, remark, type Listing, type Row } from './listing.ts';
import { reservationRow, withCutOff } from './rows.ts';

export function files(mirror: Mirror): Listing {
  const reservations = mirror.reservations.get();
  const rows =
    reservations &&
    [...groupBy(reservations, ({ project }) => project)].flatMap(([project, theirs]) => [
      heading(project),
      ...theirs.map(reservationRow),
    ]);
  const changes = mirror.changes.get();
  return {
    panes: [
      { title: 'Reservations', rows: withCutOff(rows, reservations, 'reservations'), empty: 'No file is reserved.' },
      { title: 'Changes', rows: changes && changeRows(changes), empty: 'No change is known.', isUncounted: true },
    ],
  };
}

function changeRows({ changes, conflicts, more }: Output<'changes'>): Row[] {
  return [
    ...(conflicts.length > 0 ? [heading('In two worktrees'), ...conflicts.flatMap(conflictRows)] : []),
    ...[...groupBy(changes, ({ worktree }) => worktree)].flatMap(([worktree, ofWorktree]) => [
      heading(worktree),
      ...ofWorktree.map(changeRow),
    ]),
    ...(more > 0 ? [remark(`${more} more are left out.`)] : []),
  ];
}

function conflictRows(conflict: ChangeConflict): Row[] {
  const { agents, worktrees, paths, kind } = conflict;
  return paths.map((path) => ({
    key: JSON.stringify([agents, worktrees, path]),
    lines: [
      [conflictSpan(conflict, kind.padEnd(9)), styled('cyan', path)],
      [styled('dim', `  ${agents.join(' and ')}`)],
    ],
  }));
}

function changeRow({ path, agent, worktree, at }: FileChange): Row {
  return {
    key: JSON.stringify([agent, worktree, path]),
    lines: [[styled('cyan', path)]],
    aside: [editorSpan(agent), ' ', styled('dim', age(at).padStart(3))],
    subject: agent === null ? undefined : { kind: 'agent', alias: agent },
  };
}
