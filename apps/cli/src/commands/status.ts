import { withTimeout } from '@crewline/helpers';
import { BusError, isBusError, isHuman, type Bus } from '@crewline/protocol/wire';
import { overviewOf } from '@crewline/station';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import { passiveClientFor, type Session } from '../program/session.ts';
import { agentStatus, operatorStatus, statusLine, type Status } from '../views/status.ts';

/** Counted from the start of the process. */
const TIMEOUT_MS = 480;

/** A remote bus is several round trips away, and distance is no outage. */
const REMOTE_TIMEOUT_MS = 1500;

/** On a machine so loaded that Node's start took all of that, a healthy daemon still gets its chance. */
const MIN_TIMEOUT_MS = 250;

export function addStatusCommand(program: CrewlineCommand, session: Session): void {
  program
    .command('status')
    .description('say in one line what needs you, for a prompt or a tmux bar; never starts the daemon')
    .examples('status', 'status --as ada', 'status --json')
    .action(async () => {
      const { env, caller, output } = session;
      const bus = passiveClientFor(env, caller);
      const allowedMs = bus.url === undefined ? TIMEOUT_MS : REMOTE_TIMEOUT_MS;
      const leftMs = Math.max(allowedMs - process.uptime() * 1000, MIN_TIMEOUT_MS);
      const timedOut = (): Error => new BusError('timed_out', 'The daemon did not answer in time.');
      const status = await withTimeout(look(bus), leftMs, timedOut).catch((error: unknown): Status => {
        if (isBusError(error, 'daemon_not_running')) return { daemon: 'stopped' };
        if (!isBusError(error, 'timed_out', 'daemon_unreachable', 'unknown_route', 'daemon_outdated')) throw error;
        output.exitCode = error.code === 'timed_out' ? error.exitCode : 1;
        if (error.code === 'unknown_route' || error.code === 'daemon_outdated') return { daemon: 'outdated' };
        return { daemon: error.code === 'timed_out' ? 'unresponsive' : 'unreachable' };
      });
      await output.show(status, () => [statusLine(status)]);
    });
}

async function look(bus: Bus): Promise<Status> {
  // Only the daemon knows whom a conversation or a token stands for.
  const standing = await bus.standing({});
  return isHuman(standing.agent) ? operatorStatus(await overviewOf(bus)) : agentStatus(standing);
}
