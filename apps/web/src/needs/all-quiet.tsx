import { isEvent, SUBMITTED_STATUSES } from '@crewline/protocol/wire';
import type { ReactNode } from 'react';
import { StallLine } from '../agents/stall-line.tsx';
import { addressOf } from '../shell/address.ts';
import { useStation, watch } from '../shell/station.ts';
import { AgentLink, counted, StatusBadge, TaskLink } from '../ui/labels.tsx';
import { Paged } from '../ui/paged.tsx';
import { Empty } from '../ui/screen.tsx';

const MAX_SHOWN = 8;

/** What the crew is doing while nothing needs the person. */
export function AllQuiet(): ReactNode {
  const station = useStation();
  const { online = 0, working = 0 } = station.mirror.overview.get() ?? {};
  const going = watch(
    station,
    'going',
    () => station.bus.tasks({ status: ['claimed', ...SUBMITTED_STATUSES], limit: MAX_SHOWN }),
    (entry) => isEvent(entry, 'task'),
  )?.value;
  return (
    <>
      <Empty title="Nothing needs you">
        {online === 0 ? 'No agent is online.' : `${counted(online, 'agent')} online, ${working} working.`}
      </Empty>
      {going && going.tasks.length > 0 && (
        <section>
          <h2>Under way</h2>
          <div className="list">
            {going.tasks.map((task) => (
              <div key={task.id} className="line">
                <TaskLink task={task} />
                <span className="dim">{task.holder}</span>
                <StatusBadge status={task.status} />
              </div>
            ))}
          </div>
          {going.more && <a href={addressOf('tasks')}>See all tasks</a>}
        </section>
      )}
    </>
  );
}

export function Recovering(): ReactNode {
  const recovering = useStation().mirror.overview.get()?.recovering ?? [];
  if (recovering.length === 0) return undefined;
  return (
    <section>
      <h2>Will go on by themselves</h2>
      <Paged items={recovering} first={MAX_SHOWN} className="list">
        {({ key, agent, stall, tasks }) => (
          <div key={key} className="line">
            <AgentLink alias={agent} />
            <StallLine stall={stall} />
            {tasks[0] && <a href={addressOf('tasks', tasks[0])}>See {tasks[0]}</a>}
          </div>
        )}
      </Paged>
    </section>
  );
}
