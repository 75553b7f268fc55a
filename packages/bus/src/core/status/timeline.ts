import { isEvent, LIMITS, parseDuration, type Activity, type Output, type ParsedInput } from '@crewline/protocol';
import type { Store } from '@crewline/store';
import { toTime } from '../../engine/clock.ts';
import { JOURNAL_PAGE } from '../../engine/journal.ts';
import { pacer } from '../../engine/pace.ts';
import { canManage, isHuman } from '../access/owners.ts';
import { coversAgent } from '../access/project-scope.ts';
import { requireHuman } from '../access/require-human.ts';
import type { Call, Runtime } from '../runtime.ts';
import { activityOf, activitySinceOf } from './activity.ts';

const MAX_EVENTS = 200_000;

/** What an agent was doing at the start is in its last event before that, which is looked for this far back. */
const EVENTS_BEFORE = 5000;

interface Step {
  at: number;
  activity: Activity | undefined;
}

export async function timeline(
  { view, store }: Runtime,
  input: ParsedInput<'timeline'>,
  { caller, signal }: Call,
): Promise<Output<'timeline'>> {
  const person = await requireHuman(view, caller, 'see the timeline');
  const { now } = view;
  const agents = (await store.listAgents({ includeDeparted: true })).filter(
    (agent) => !isHuman(agent) && canManage(person, agent) && coversAgent(person, agent),
  );
  const steps = new Map(agents.map(({ alias }): [string, Step[]] => [alias, []]));

  let since = now - parseDuration(input.since);
  const last = await store.lastPosition();
  const start = await positionBefore(store, since, last);
  const earliest = Math.max(last - MAX_EVENTS, (await store.readPruningMarks()).prunedUpTo);
  const [first] = await store.readJournal(earliest, 1);
  if (earliest > 0 && first) since = Math.max(since, Date.parse(first.at));

  const pace = pacer(signal);
  for (let position = Math.max(earliest, start - EVENTS_BEFORE); position < last;) {
    await pace();
    const entries = await store.readJournal(position, JOURNAL_PAGE);
    position = entries.at(-1)?.position ?? last;
    for (const entry of entries) {
      if (!isEvent(entry, 'agent')) continue;
      const own = steps.get(entry.alias);
      if (own?.at(-1)?.activity !== entry.activity) own?.push({ at: Date.parse(entry.at), activity: entry.activity });
    }
  }

  const lines = agents.map((agent) => {
    const own = steps.get(agent.alias) ?? [];
    const unchanged = { at: activitySinceOf(agent) ?? now, activity: activityOf(agent) ?? undefined };
    return { alias: agent.alias, periods: periodsOf(own.length > 0 ? own : [unchanged], since, now) };
  });
  const shown = lines.filter(({ periods }) => periods.length > 0).slice(0, LIMITS.largestPage);
  return { since: toTime(since), until: toTime(now), agents: shown };
}

/** The journal has no index by time, but is in order of it. */
async function positionBefore(store: Store, time: number, last: number): Promise<number> {
  let [low, high] = [0, last];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const [next] = await store.readJournal(middle, 1);
    if (next && Date.parse(next.at) < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

function periodsOf(steps: Step[], since: number, now: number): Output<'timeline'>['agents'][number]['periods'] {
  return steps.flatMap(({ at, activity }, index) => {
    const [from, to] = [Math.max(at, since), steps[index + 1]?.at ?? now];
    return activity && to > from ? { activity, from: toTime(from), to: toTime(to) } : [];
  });
}
