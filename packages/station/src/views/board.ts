import { groupBy } from '@crewline/helpers';
import type { TaskStatus, TaskSummary } from '@crewline/protocol/wire';
import type { Mirror } from '../mirror/mirror.ts';

export interface Card {
  task: TaskSummary;
  /** The ids of the tasks that keep it from being ready. */
  waitsOn: string[];
  /** The ids of the unfinished tasks that come after it. */
  dependents: string[];
}

/** A column is undefined until it has loaded. */
export interface Board extends Record<
  'toDo' | 'doing' | 'stuck' | 'inReview' | 'landing' | 'ended',
  Card[] | undefined
> {
  mixesProjects: boolean;
  /** Some task on it has a review or lands. Otherwise those two columns would only take room. */
  hasReviewOrLanding: boolean;
}

export function boardOf(mirror: Mirror): Board {
  const live = mirror.tasks.get();
  const ended = mirror.finished.get()?.tasks;
  const all = [...(live ?? []), ...(ended ?? [])];
  const liveIds = new Set(live?.map(({ id }) => id));
  const edges = groupBy(
    (live ?? []).flatMap(({ id, after }) => after.map((first) => ({ first, id }))),
    ({ first }) => first,
  );

  function cardOf(task: TaskSummary): Card {
    const { id, status, ready, after } = task;
    const unfinished = after.filter((first) => liveIds.has(first));
    // If none of them is unfinished, then one has ended without being completed.
    const blockers = unfinished.length > 0 ? unfinished : after;
    return {
      task,
      waitsOn: status === 'open' && !ready ? blockers : [],
      dependents: edges.get(id)?.map((edge) => edge.id) ?? [],
    };
  }
  const column = (...statuses: TaskStatus[]): Card[] | undefined =>
    live
      ?.filter(({ status }) => statuses.includes(status))
      .sort((a, b) => Number(b.ready) - Number(a.ready))
      .map(cardOf);

  return {
    toDo: column('open'),
    doing: column('claimed'),
    stuck: column('needs_input', 'blocked'),
    inReview: column('in_review'),
    landing: column('landing'),
    ended: ended?.map(cardOf),
    mixesProjects: new Set(all.flatMap(({ projects }) => projects)).size > 1,
    hasReviewOrLanding: all.some(({ review, land }) => review !== undefined || land),
  };
}
