import { needsOf } from '@crewline/station';
import { Bell, Bot, Mail, MonitorSmartphone, Moon, SquareKanban } from 'lucide-react';
import type { ReactNode } from 'react';
import { AgentScreen, AgentsScreen } from '../agents/agents-screen.tsx';
import { LogScreen } from '../log/log-screen.tsx';
import { ComposeScreen } from '../mail/compose-screen.tsx';
import { MailScreen, ThreadScreen } from '../mail/mail-screen.tsx';
import { NeedsScreen } from '../needs/needs-screen.tsx';
import { DevicesScreen } from '../session/devices-screen.tsx';
import { NewTaskScreen } from '../tasks/new-task-screen.tsx';
import { PlanScreen } from '../tasks/plan-screen.tsx';
import { TaskScreen } from '../tasks/task-screen.tsx';
import { TasksScreen } from '../tasks/tasks-screen.tsx';
import { Fallible } from '../ui/fallible.tsx';
import { Screen } from '../ui/screen.tsx';
import { addressOf, useAddress } from './address.ts';
import { useStation, watchHelper } from './station.ts';

const SECTIONS = [
  { name: 'needs', title: 'Needs you', Icon: Bell },
  { name: 'agents', title: 'Agents', Icon: Bot },
  { name: 'tasks', title: 'Tasks', Icon: SquareKanban },
  { name: 'mail', title: 'Mail', Icon: Mail },
  { name: 'log', title: 'Last night', Icon: Moon },
];

function screenAt([section = 'needs', first, second]: string[]): ReactNode {
  switch (section) {
    case 'needs':
      return <NeedsScreen linked={first} />;
    case 'agents':
      return first === undefined ? <AgentsScreen /> : <AgentScreen alias={first} />;
    case 'tasks':
      if (first === 'new') return <NewTaskScreen />;
      if (first === 'plan') return <PlanScreen />;
      if (first === undefined || first === 'graph') return <TasksScreen isGraph={first === 'graph'} />;
      return <TaskScreen key={first} id={first} tab={second} />;
    case 'mail':
      if (first === 'new') return <ComposeScreen />;
      if (first === 'thread' && second !== undefined) return <ThreadScreen key={second} id={second} />;
      return <MailScreen isAll={first === 'all'} query={first === 'search' ? second : undefined} />;
    case 'log':
      return <LogScreen since={first} />;
    case 'devices':
      return <DevicesScreen />;
    default:
      return <Screen title="Not found">No view has this address.</Screen>;
  }
}

export function App(): ReactNode {
  const station = useStation();
  const address = useAddress();
  const [current = 'needs'] = address;
  const counts: Partial<Record<string, number>> = {
    needs: needsOf(station.mirror)?.length,
    mail: station.mirror.overview.get()?.unread,
  };
  return (
    <div className="app">
      <header className="brand">
        <img src="assets/icon.svg" alt="" width={24} height={24} />
        <b>Crewline</b>
        <a className="button quiet" href={addressOf('devices')} aria-label="Devices" title="Devices">
          <MonitorSmartphone />
        </a>
      </header>
      <nav aria-label="Sections">
        {SECTIONS.map(({ name, title, Icon }) => (
          <a key={name} href={addressOf(name)} aria-current={name === current ? 'page' : undefined}>
            <Icon />
            <span>{title}</span>
            {Boolean(counts[name]) && <span className={`count ${name}`}>{counts[name]}</span>}
          </a>
        ))}
      </nav>
      <main>
        {watchHelper(station)?.isRunning === false && (
          <p className="notice">
            The helper on your computer is not running, so there are no diffs or handovers. There, run{' '}
            <code>crewline web</code>.
          </p>
        )}
        <Fallible key={address.slice(0, 2).join()}>{screenAt(address)}</Fallible>
      </main>
    </div>
  );
}
