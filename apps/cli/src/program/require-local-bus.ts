import { BusError } from '@crewline/protocol/wire';
import type { Session } from './session.ts';

/** For a command that works on this machine's home, and would be taken to have worked on the remote bus. */
export function requireLocalBus({ env }: Session, command: string): void {
  if (!env.CREWLINE_URL) return;
  throw new BusError(
    'bad_usage',
    `CREWLINE_URL points at a remote bus, and "crewline ${command}" works only on this machine's. Run it on the daemon's machine, or unset CREWLINE_URL.`,
  );
}
