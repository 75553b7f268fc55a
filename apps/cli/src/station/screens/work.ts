import { groupBy } from '@crewline/helpers';
import type { TaskSummary } from '@crewline/protocol/wire';
import { styled, type Span } from '../../output/view.ts';
import { statusSpan } from '../../views/tasks.ts';
import type { Mirror } from '../data/mirror.ts';
import { heading, type Listing, type Pane, type Row } from './listing.ts';
import { reservationRow, withCutOff } from './rows.ts';

export function board(mirror: Mirror): Listing {
  const live = mirror.tasks.get();
  const isLive = new Set(live?.map(({ id }) => id));
  const dependents = groupBy(
    (live ?? []).flatMap(({ id, after }) => after.map((first) => ({ first, id }))),
    ({ first }) => first,
  );
  const ended = mirror.finished.get()?.tasks;
  const mixesProjects = new Set([...(live ?? []), ...(ended ?? [])].flatMap(({ projects }) => projects)).size > 1;

  function card(task: TaskSummary): Row {
    const { id, title, status, ready, holder, target, priority, after, projects } = task;
    const unmet = after.filter((first) => isLive.has(first));
    const next = dependents.get(id)?.map((dependent) => dependent.id) ?? [];
    const facts: Span[] = [
      ...(status === 'open' && !ready
        ? [styled('yellow', `after ${(unmet.length > 0 ? unmet : after).join(',')}`)]
        : []),
      ...(['open', 'claimed', 'completed'].includes(status) ? [] : [statusSpan(task)]),
      ...(next.length > 0 ? [styled('dim', `→ ${next.join(',')}`)] : []),
    ];
    return {
      key: id,
      lines: [
        [styled('cyan', id), priority === 'urgent' ? styled('red', '! ') : ' ', title],
        [styled('dim', `  ${holder ?? target}${mixesProjects ? ` [${projects.join(', ')}]` : ''}`)],
        ...(facts.length > 0 ? [[' ', ...facts.flatMap((fact) => [' ', fact])]] : []),
      ],
      subject: { kind: 'task', task },
    };
  }
  const column = (title: string, ...statuses: string[]): Pane => ({
    title,
    rows: withCutOff(
      live
        ?.filter(({ status }) => statuses.includes(status))
        .sort((a, b) => Number(b.ready) - Number(a.ready))
        .map(card),
      live,
      'task list',
    ),
    empty: 'None.',
  });
  return {
    panes: [
      { ...column('To do', 'open'), empty: 'None. t adds one.' },
      column('Doing', 'claimed'),
      column('Stuck', 'needs_input', 'blocked'),
      { title: 'Ended', rows: ended?.map(card), empty: 'None.' },
    ],
  };
}

export function files(mirror: Mirror): Listing {
  const reservations = mirror.reservations.get();
  const rows =
    reservations &&
    [...groupBy(reservations, ({ project }) => project)].flatMap(([project, theirs]) => [
      heading(project),
      ...theirs.map(reservationRow),
    ]);
  return {
    panes: [
      { title: 'Reservations', rows: withCutOff(rows, reservations, 'reservations'), empty: 'No file is reserved.' },
    ],
  };
}
