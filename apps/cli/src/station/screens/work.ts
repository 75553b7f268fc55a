import { boardOf, type Card, type Mirror } from '@crewline/station';
import { styled, type Span } from '../../output/view.ts';
import { statusSpan } from '../../views/tasks.ts';
import type { Listing, Pane, Row } from './listing.ts';
import { withCutOff } from './rows.ts';

export function board(mirror: Mirror): Listing {
  const { toDo, doing, stuck, ended, mixesProjects } = boardOf(mirror);

  function cardRow({ task, waitsOn, dependents }: Card): Row {
    const { id, title, status, holder, target, priority, projects } = task;
    const facts: Span[] = [
      ...(waitsOn.length > 0 ? [styled('yellow', `after ${waitsOn.join(',')}`)] : []),
      ...(['open', 'claimed', 'completed'].includes(status) ? [] : [statusSpan(task)]),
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
  });
  return {
    panes: [
      { ...column('To do', toDo), empty: 'None. t adds one.' },
      column('Doing', doing),
      column('Stuck', stuck),
      { title: 'Ended', rows: ended?.map(cardRow), empty: 'None.' },
    ],
  };
}
