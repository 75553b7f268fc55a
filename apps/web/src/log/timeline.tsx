import { groupBy } from '@crewline/helpers';
import type { Activity, Output } from '@crewline/protocol/wire';
import { duration, localTime } from '@crewline/station';
import type { ReactNode } from 'react';
import { ACTIVITIES } from '../agents/agent-card.tsx';
import { useStation, watch } from '../shell/station.ts';
import { AgentLink } from '../ui/labels.tsx';
import { Paged } from '../ui/paged.tsx';

type Period = Output<'timeline'>['agents'][number]['periods'][number];

const FIRST_AGENTS = 15;
const LEGEND: Activity[] = ['working', 'idle', 'needs_permission', 'stalled'];

/** Each kind has a height of its own too, for whoever cannot tell the colours apart. */
const HEIGHTS: Record<Activity, number> = { working: 10, idle: 3, unknown: 3, needs_permission: 6, stalled: 16 };
const TRACK = { width: 1000, height: 16, narrowest: 3 };

function totalsOf(periods: Period[]): string {
  return [...groupBy(periods, ({ activity }) => activity)]
    .map(([activity, alike]) => {
      const ms = alike.reduce((sum, { from, to }) => sum + Date.parse(to) - Date.parse(from), 0);
      return `${ACTIVITIES[activity].word} ${duration(ms)}`;
    })
    .join(', ');
}

function Bar({
  activity,
  x,
  width,
  children,
}: {
  activity: Activity;
  x: number;
  width: number;
  children?: ReactNode;
}): ReactNode {
  const height = HEIGHTS[activity];
  return (
    <rect className={ACTIVITIES[activity].tone} x={x} y={(TRACK.height - height) / 2} width={width} height={height}>
      {children}
    </rect>
  );
}

export function Timeline({ since }: { since: string }): ReactNode {
  const station = useStation();
  const timeline = watch(
    station,
    `timeline ${since}`,
    () => station.bus.timeline({ since }),
    ({ type }) => type === 'agent.activity' || type === 'agent.presence',
  )?.value;
  if (!timeline) return undefined;
  if (timeline.agents.length === 0) return <p className="dim">No agent has reported what it was doing in that time.</p>;

  // The time before any agent came would only take room.
  const start = Math.min(...timeline.agents.map(({ periods }) => Date.parse(periods[0]?.from ?? timeline.until)));
  const end = Date.parse(timeline.until);
  const xOf = (time: string): number => ((Date.parse(time) - start) / (end - start)) * (TRACK.width - TRACK.narrowest);
  return (
    <section>
      <h2>Agents</h2>
      <div className="card timeline">
        <p className="axis dim">
          {[start, (start + end) / 2, end].map((time, index) => (
            <span key={index}>{localTime(new Date(time).toISOString())}</span>
          ))}
        </p>
        <Paged items={timeline.agents} first={FIRST_AGENTS}>
          {({ alias, periods }) => (
            <div key={alias} className="track">
              <AgentLink alias={alias} />
              <svg
                role="img"
                aria-label={`${alias}: ${totalsOf(periods)}`}
                viewBox={`0 0 ${TRACK.width} ${TRACK.height}`}
                preserveAspectRatio="none"
              >
                {periods.map(({ activity, from, to }) => (
                  <Bar
                    key={from}
                    activity={activity}
                    x={xOf(from)}
                    width={Math.max(TRACK.narrowest, xOf(to) - xOf(from))}
                  >
                    <title>{`${ACTIVITIES[activity].word}, ${localTime(from)} to ${localTime(to)}`}</title>
                  </Bar>
                ))}
              </svg>
            </div>
          )}
        </Paged>
        <p className="row dim">
          {LEGEND.map((activity) => (
            <span key={activity} className="with-icon">
              <svg viewBox="0 0 16 16" aria-hidden>
                <Bar activity={activity} x={0} width={16} />
              </svg>
              {ACTIVITIES[activity].word}
            </span>
          ))}
        </p>
      </div>
    </section>
  );
}
