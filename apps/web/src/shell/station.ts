import {
  isBusError,
  isEvent,
  toBusError,
  type Bus,
  type JournalEntry,
  type Output,
  type Task,
} from '@crewline/protocol/wire';
import { withLocalTimes, type Mirror } from '@crewline/station';
import { createContext, use } from 'react';

export interface Station {
  bus: Bus;
  mirror: Mirror;
  /** A failure stays on the screen until it is dismissed. */
  tell: (sentence: string, hasFailed?: boolean) => void;
}

export const StationContext = createContext<Station | undefined>(undefined);

/** Its caller is drawn again after each change of the mirror. */
export function useStation(): Station {
  return use(StationContext) as Station;
}

export function sentenceOf(error: unknown): string {
  if (!isBusError(error, 'daemon_unreachable', 'daemon_unresponsive')) return withLocalTimes(toBusError(error).message);
  return 'key' in error.details
    ? 'The bus cannot be reached, so that may not have arrived. Try it again as it is, which cannot make a second copy.'
    : 'The bus cannot be reached. Check that your computer is awake, and that its daemon runs.';
}

/** Undefined until the bus has answered. */
export type Loaded<T> = { value: T; problem?: undefined } | { value?: undefined; problem: string } | undefined;

/** Keeps one answer of the bus up to date. A refusal is an answer too, which the view shows in its place. */
export function watch<T>(
  { mirror }: Station,
  key: string,
  load: () => Promise<T>,
  isOutdatedBy: (entry: JournalEntry) => boolean,
): Loaded<T> {
  async function loadOrExplain(): Promise<Loaded<T>> {
    try {
      return { value: await load() };
    } catch (error) {
      if (isBusError(error) && error.exitCode > 1 && error.code !== 'invalid_token') return { problem: error.message };
      throw error;
    }
  }
  return mirror.detail(`page ${key}`, loadOrExplain, isOutdatedBy);
}

export function watchTask(station: Station, id: string): Loaded<Task> {
  const load = async (): Promise<Task> => (await station.bus.task({ id })).task;
  return watch(station, `task ${id}`, load, (entry) => isEvent(entry, 'task') && entry.task === id);
}

export function watchHelper(station: Station): Output<'helper'> | undefined {
  const isOwn = (entry: JournalEntry): boolean => isEvent(entry, 'agent') && entry.alias === station.mirror.viewer;
  return watch(station, 'helper', () => station.bus.helper({}), isOwn)?.value;
}

export function watchProjects(station: Station): string[] {
  const loaded = watch(
    station,
    'projects',
    () => station.bus.projects({}),
    ({ type }) => type === 'agent.joined' || type === 'task.created',
  );
  return loaded?.value?.projects.map(({ name }) => name) ?? [];
}
