import { abridge, inert } from '@crewline/helpers';
import { boardOf, MAX_ROWS, type Board, type Card } from '@crewline/station';
import { ClipboardList, Plus } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { addressOf } from '../shell/address.ts';
import { useStation } from '../shell/station.ts';
import { Fallible } from '../ui/fallible.tsx';
import { useFilter } from '../ui/filter.tsx';
import { Badge, StatusBadge } from '../ui/labels.tsx';
import { Paged } from '../ui/paged.tsx';
import { Empty, Pending, Screen, Tabs } from '../ui/screen.tsx';

const Graph = lazy(() => import('./graph.tsx'));

const COLUMNS = {
  toDo: 'To do',
  doing: 'Doing',
  stuck: 'Stuck',
  inReview: 'In review',
  landing: 'Landing',
  ended: 'Ended',
};
const FIRST_CARDS = 8;
const MAX_NAMED = 3;

export function TasksScreen({ isGraph }: { isGraph: boolean }): ReactNode {
  const { mirror } = useStation();
  const { controls, matches } = useFilter('tasks');
  const board = boardOf(mirror);
  const columns = (Object.keys(COLUMNS) as (keyof typeof COLUMNS)[])
    .filter((name) => board.hasReviewOrLanding || (name !== 'inReview' && name !== 'landing'))
    .map((name) => ({
      name,
      cards: board[name]?.filter(({ task }) => matches(task.projects, task.id, task.title, task.holder)) ?? [],
    }));
  const isLoaded = board.toDo && board.ended;
  const isEmpty = columns.every(({ name }) => board[name]?.length === 0);
  const tools = (
    <>
      <a className="button" href={addressOf('tasks', 'plan')}>
        <ClipboardList /> Paste a plan
      </a>
      <a className="button primary" href={addressOf('tasks', 'new')}>
        <Plus /> New
      </a>
    </>
  );
  return (
    <Screen title="Tasks" isWide tools={tools}>
      <div className="heading">
        <Tabs
          label="Tasks"
          tabs={[
            ['Board', addressOf('tasks'), !isGraph],
            ['Graph', addressOf('tasks', 'graph'), isGraph],
          ]}
        />
        {!isEmpty && controls}
      </div>
      {(mirror.tasks.get()?.length ?? 0) >= MAX_ROWS && (
        <p className="notice">Only the oldest {MAX_ROWS} unfinished tasks are here.</p>
      )}
      {!isLoaded && <Pending />}
      {isEmpty && <Empty title="No tasks yet">Create one, or paste a plan with a checklist.</Empty>}
      {isLoaded && !isEmpty && isGraph && (
        <Fallible>
          <Graph tasks={columns.flatMap(({ cards }) => cards.map(({ task }) => task))} />
        </Fallible>
      )}
      {isLoaded && !isEmpty && !isGraph && (
        <div className="board">
          {columns.map(({ name, cards }) => (
            <section key={name} className={cards.length === 0 ? `${name} is-empty` : name} aria-label={COLUMNS[name]}>
              <h2>
                {COLUMNS[name]}{' '}
                <span className="dim">
                  {name === 'ended' && mirror.finished.get()?.more ? 'the newest' : cards.length.toLocaleString('en')}
                </span>
              </h2>
              <Paged items={cards} first={FIRST_CARDS}>
                {(card) => <BoardCard key={card.task.id} card={card} board={board} />}
              </Paged>
            </section>
          ))}
        </div>
      )}
    </Screen>
  );
}

function BoardCard({ card: { task, waitsOn }, board }: { card: Card; board: Board }): ReactNode {
  const { id, title, status, holder, target, priority, projects } = task;
  const isOwnColumn = ['open', 'claimed', 'in_review', 'landing'].includes(status);
  return (
    <a className="card small" href={addressOf('tasks', id)}>
      <span>
        <span className="id">{id}</span> {inert(title)}
      </span>
      <span className="row dim">
        {inert(holder === null ? target : board.mixesProjects ? `${holder}, ${projects.join(', ')}` : holder)}
        {priority === 'urgent' && <Badge tone="bad">urgent</Badge>}
        {waitsOn.length > 0 && <Badge>after {abridge(waitsOn, MAX_NAMED)}</Badge>}
        {!isOwnColumn && <StatusBadge status={status} />}
      </span>
    </a>
  );
}
