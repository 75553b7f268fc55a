import { inert } from '@crewline/helpers';
import { isEvent, isFinalStatus, type Output } from '@crewline/protocol/wire';
import { duration, localTime, withLocalTimes } from '@crewline/station';
import type { ReactNode } from 'react';
import { addressOf } from '../shell/address.ts';
import { useStation, watch } from '../shell/station.ts';
import { StatusBadge, TaskLink } from '../ui/labels.tsx';
import { Paged } from '../ui/paged.tsx';
import { Pending, Screen, Tabs } from '../ui/screen.tsx';
import { Timeline } from './timeline.tsx';

const SPANS = ['1h', '8h', '24h', '7d'];
const FIRST_TASKS = 15;

export function LogScreen({ since = '8h' }: { since: string | undefined }): ReactNode {
  const station = useStation();
  const loaded = watch(
    station,
    `log ${since}`,
    () => station.bus.log({ since }),
    (entry) => isEvent(entry, 'task', 'agent', 'prompt', 'delivery'),
  );
  const tabs = <Tabs label="How far back" tabs={SPANS.map((span) => [span, addressOf('log', span), span === since])} />;
  return (
    <Screen title="Last night" tools={tabs}>
      {loaded?.value ? <Report log={loaded.value} since={since} /> : <Pending loaded={loaded} />}
    </Screen>
  );
}

function Report({ log, since }: { log: Output<'log'>; since: string }): ReactNode {
  const { tasks, agents, needs, more } = log;
  const stuck = tasks.filter(({ whyStuck }) => whyStuck !== undefined);
  const ended = tasks
    .filter(({ status }) => isFinalStatus(status))
    .sort((a, b) => Number(a.status === 'completed') - Number(b.status === 'completed'));
  const lost = agents.reduce((sum, { secondsAtLimit }) => sum + secondsAtLimit, 0);
  const landed = tasks.flatMap((task) => (task.landed?.commit ? task.landed : []));
  const unchecked = landed.filter(({ checked }) => !checked).length;
  return (
    <>
      <p className="dim">
        Since {localTime(log.since)}
        {more && '. Only the newest tasks are counted.'}
      </p>
      <div className="figures">
        <a className="card" href={addressOf('needs')}>
          <b>{needs.length}</b> {needs.length === 1 ? 'needs' : 'need'} you
        </a>
        <p className="card">
          <b>{ended.filter(({ status }) => status === 'completed').length}</b> completed
        </p>
        <p className="card">
          <b>{tasks.length - ended.length}</b> still to finish
        </p>
        <p className="card">
          <b>{lost === 0 ? '0' : duration(lost * 1000)}</b> lost to limits
        </p>
      </div>
      {landed.length > 0 && (
        <p>
          Work has landed on <code>{inert([...new Set(landed.map(({ branch }) => branch))].join(', '))}</code>
          {unchecked > 0 && `, and ${unchecked} of the ${landed.length} landings went unchecked`}.
        </p>
      )}
      <Timeline since={since} />
      <Tasks title="Stuck" tasks={stuck} />
      <Tasks title="Finished" tasks={ended} />
    </>
  );
}

function Tasks({ title, tasks }: { title: string; tasks: Output<'log'>['tasks'] }): ReactNode {
  if (tasks.length === 0) return undefined;
  return (
    <section>
      <h2>{title}</h2>
      <Paged items={tasks} first={FIRST_TASKS} className="list">
        {(task) => (
          <div key={task.id} className="line">
            <TaskLink task={task} />
            <span className="dim">
              {task.whyStuck === undefined ? task.holder : inert(withLocalTimes(task.whyStuck))}
            </span>
            <StatusBadge status={task.status} />
          </div>
        )}
      </Paged>
    </section>
  );
}
