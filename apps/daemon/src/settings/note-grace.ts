import type { DaemonSettings } from '@crewline/home';
import { BusError, parseDuration } from '@crewline/protocol/wire';

export function noteGraceMs({ noteGrace }: DaemonSettings): number | undefined {
  try {
    return noteGrace === undefined ? undefined : parseDuration(noteGrace);
  } catch (error) {
    throw new BusError('invalid_config', `The noteGrace setting is wrong. ${(error as Error).message}`);
  }
}
