import { randomUUID } from 'node:crypto';
import { isBusError, type VaultHealth, type VaultPlace } from '@crewline/protocol/wire';
import { TaskFolder } from '../folder/task-folder.ts';
import { Absences, DEFAULT_NOTE_GRACE_MS } from './absences.ts';
import { Alarm } from './alarm.ts';
import { ControllerContext, type VaultBus } from './context.ts';
import { Controller } from './controller.ts';

const IDLE_MS = 500;
const UNSETTLED_MS = 100;

export type Activity = { type: 'health'; health: VaultHealth } | { type: 'written'; file: string };

interface ControllerOptions {
  bus: VaultBus;
  name: string;
  place: VaultPlace;
  /** For a vault that the daemon does not run, which is registered by being served. */
  registration?: { project: string | undefined };
  /** How long a note may be gone before it counts as deleted. */
  graceMs?: number;
  signal: AbortSignal;
  /** Told of each failure that differs from the one before. The work is tried again. */
  onError: (error: unknown) => void;
  onActivity?: (activity: Activity) => void;
}

/** Serves a vault until it is told to stop, or the vault is removed. */
export async function runController(options: ControllerOptions): Promise<'stopped' | 'removed'> {
  const { bus, name, place, registration, signal, onError, onActivity } = options;
  const as = { name, controller: randomUUID() };
  const [lost, lettingGo] = [new AbortController(), new AbortController()];
  const over = AbortSignal.any([signal, lost.signal]);
  const alarm = new Alarm();
  over.addEventListener('abort', alarm.ring);

  const folder = new TaskFolder(place.taskFolder, alarm.ring);
  const absences = new Absences(options.graceMs ?? DEFAULT_NOTE_GRACE_MS);
  const context = new ControllerContext(bus, as, folder, absences, (file) => onActivity?.({ type: 'written', file }));
  const controller = new Controller(context, place, over);
  let reported = '';
  let lastFailure = '';

  async function work(): Promise<void> {
    while (!over.aborted) {
      try {
        const health = await controller.round();
        if (JSON.stringify(health) !== reported) {
          await context.reportVault({ health });
          reported = JSON.stringify(health);
          onActivity?.({ type: 'health', health });
        }
        lastFailure = '';
        if (health.outage !== null) await alarm.wait(IDLE_MS);
        else await alarm.wait(controller.isUnsettled ? UNSETTLED_MS : controller.hasWork ? 0 : IDLE_MS);
      } catch (error) {
        if (String(error) !== lastFailure && !isBusError(error, 'unknown_vault')) onError(error);
        lastFailure = String(error);
        await alarm.wait(IDLE_MS);
      }
    }
    lettingGo.abort();
  }

  let working: Promise<void> | undefined;
  const hints = bus.serveVault(
    { ...as, ...(registration && { ...registration, place }) },
    { signal: lettingGo.signal },
  );
  // Until work has begun there is no write to finish first.
  over.addEventListener('abort', () => {
    if (!working) lettingGo.abort();
  });
  try {
    for await (const { state } of signal.aborted ? [] : hints) {
      // The bus forgets the health whenever the vault is taken hold of, as it is after a restart.
      if (state === 'starting') reported = '';
      controller.hasWork = true;
      alarm.ring();
      working ??= work();
    }
  } catch (error) {
    if (!working || !isBusError(error, 'unknown_vault')) throw error;
  } finally {
    lost.abort();
    await working;
    folder.close();
  }
  return signal.aborted ? 'stopped' : 'removed';
}
