import type { DaemonSettings } from '@crewline/home';
import { noteGraceMs } from './note-grace.ts';
import { planListener } from './plan-listener.ts';
import { readRetention } from './retention.ts';

/** Throws what a start would, for settings that have the right type and still cannot be used. */
export function checkDaemonSettings(settings: DaemonSettings): void {
  planListener(settings);
  noteGraceMs(settings);
  if (settings.retention !== undefined) readRetention(settings.retention);
}
