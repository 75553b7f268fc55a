import { randomBytes } from 'node:crypto';
import os from 'node:os';
import { BusError, LOCAL_TOKEN_PREFIX, toBusError, type Bus, type Crew } from '@crewline/protocol/wire';
import { removeOldCrewFolders } from './crew-folders.ts';
import type { Setting } from './members/prepare-member.ts';
import { RunningCrew } from './running-crew.ts';

interface Supervision extends Setting {
  signal: AbortSignal;
  onStarted: (crew: Crew) => void;
}

/** Starts every member or none, and resolves once the crew has stopped and nothing of it is left. */
export async function superviseCrew(supervision: Supervision): Promise<void> {
  const { bus, busUrl, home, plan, signal, onStarted } = supervision;
  await removeOldCrewFolders(bus, home).catch((error: unknown) =>
    process.emitWarning(`The folders of old crews could not all be removed: ${String(error)}`),
  );
  // A member stays on its crew's bus in any folder: by this prefix, or by CREWLINE_URL.
  const prefix = busUrl === undefined ? LOCAL_TOKEN_PREFIX : '';
  const tokens = plan.members.map(() => prefix + randomBytes(32).toString('base64url'));
  const { crew } = await bus.startCrew({
    host: os.hostname(),
    pid: process.pid,
    rosterFolder: plan.rosterFolder,
    startedIn: plan.startedIn,
    members: plan.members.map(({ name, capsule, version, sha256, entry, holds, calls }, index) => {
      return { name, capsule, version, sha256, entry, holds, calls, token: tokens[index] ?? '' };
    }),
  });

  const running = new RunningCrew(supervision, crew);
  const [held, asked] = [new AbortController(), new AbortController()];
  const stop = AbortSignal.any([signal, asked.signal]);
  const stopped = new Promise<void>((resolve) => stop.addEventListener('abort', () => resolve()));
  let ending = 'its crew was stopped';
  try {
    await holdCrew(bus, crew.id, held.signal, () => asked.abort());
    if (!stop.aborted) await running.start(tokens, stopped);
    if (stop.aborted) throw new BusError('interrupted', 'The crew was stopped while it started.');
    onStarted((await bus.reportCrew({ id: crew.id, status: 'running', worktrees: running.worktrees })).crew);
    ending = await Promise.race([
      stopped.then(() => ending),
      running.reportEndings().then(() => 'every member has ended'),
    ]);
  } catch (error) {
    ending = running.hasStarted ? 'its supervisor failed' : 'its crew did not start';
    throw toBusError(error);
  } finally {
    await running.stop();
    await bus
      .reportCrew({ id: crew.id, status: 'stopped', ending, worktrees: running.worktrees })
      .finally(() => held.abort());
  }
}

/** Resolves once the members are online. `onStop` is called when the bus wants them stopped, or has forgotten them. */
function holdCrew(bus: Bus, id: string, signal: AbortSignal, onStop: () => void): Promise<void> {
  return new Promise((resolve, reject) => {
    async function follow(): Promise<void> {
      for await (const { status } of bus.superviseCrew({ id }, { signal })) {
        resolve();
        if (status === 'stopping') onStop();
      }
    }
    follow().catch(reject).finally(onStop);
  });
}
