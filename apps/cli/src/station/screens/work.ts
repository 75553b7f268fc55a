import { boardOf, landingNeedOf, type Card, type Mirror } from '@crewline/station';
import { styled, type Span } from '../../output/view.ts';
import { statusSpan } from '../../views/tasks.ts';
import type { Listing, Pane, Row } from './listing.ts';
import { taskRow, withCutOff } from './rows.ts';

/** The share of the width for an empty column, where there are six. */
const NARROW = 0.75;

/** The column says these. */
const PLAIN_STATUSES = ['open', 'claimed', 'in_review', 'landing', 'completed'];

export function board(mirror: Mirror): Listing {
  const { toDo, doing, stuck, inReview, landing, ended, mixesProjects, hasReviewOrLanding } = boardOf(mirror);

  function cardRow({ task, waitsOn, dependents }: Card): Row {
    const { id, title, status, holder, target, priority, projects, review, reworks } = task;
    const facts: Span[] = [
      ...(waitsOn.length > 0 ? [styled('yellow', `after ${waitsOn.join(',')}`)] : []),
      ...(PLAIN_STATUSES.includes(status) ? [] : [statusSpan(task)]),
      ...(status === 'in_review' && review !== undefined ? [styled('dim', `by ${review}`)] : []),
      ...(reworks && (status === 'claimed' || status === 'open') ? [styled('yellow', 'rework')] : []),
      ...(dependents.length > 0 ? [styled('dim', `→ ${dependents.join(',')}`)] : []),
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
  const column = (title: string, cards: Card[] | undefined): Pane => ({
    title,
    rows: withCutOff(cards?.map(cardRow), mirror.tasks.get(), 'task list'),
    empty: 'None.',
    weight: hasReviewOrLanding && !cards?.length ? NARROW : 1,
  });
  return {
    panes: [
      { ...column('To do', toDo), empty: 'None. t adds one.' },
      column('Doing', doing),
      column('Stuck', stuck),
      ...(hasReviewOrLanding ? [column('Review', inReview), column('Landing', landing)] : []),
      { ...column('Ended', ended), rows: ended?.map(cardRow) },
    ],
  };
}

/** The tasks that one cause keeps from landing. */
export function waitingToLand(mirror: Mirror, key: string): Listing {
  const ids = landingNeedOf(mirror, key)?.tasks ?? [];
  const tasks = mirror.tasks.get()?.filter(({ id }) => ids.includes(id));
  return { panes: [{ title: 'Waiting to land', rows: tasks?.map(taskRow), empty: 'That is over. Escape goes back.' }] };
}
