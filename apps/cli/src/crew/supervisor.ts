import path from 'node:path';
import { superviseCrew, type CrewPlan } from '@crewline/crew';
import { locateHome, type Home } from '@crewline/home';
import { BusError, type Caller, type Crew } from '@crewline/protocol/wire';
import { serveDetached, startDetached, type Detached } from '../program/detached.ts';
import { clientFor, type Session } from '../program/session.ts';

interface Order {
  plan: CrewPlan;
  caller: Caller;
}

export type Supervisor = Omit<Detached<unknown>, 'answer'> & { crew: Crew };

export async function startSupervisor(
  { env }: Session,
  home: Home,
  order: Order,
  signal: AbortSignal,
): Promise<Supervisor> {
  const log = path.join(home.crews, 'supervisors.log');
  const died = new BusError('crew_failed', `The crew's supervisor died. Look at ${log}.`);
  const { answer, ...line } = await startDetached<{ crew: Crew }>({
    command: ['crew', 'supervise'],
    env,
    log,
    order,
    signal,
    died,
  });
  return { ...line, crew: answer.crew };
}

export function supervise({ env }: Session): Promise<void> {
  return serveDetached('up', (order, signal, answer) => {
    const { plan, caller } = order as Order;
    const [bus, home] = [clientFor(env, caller), locateHome(env)];
    return superviseCrew({ bus, busUrl: bus.url, home, plan, signal, onStarted: (crew) => answer({ crew }) });
  });
}
