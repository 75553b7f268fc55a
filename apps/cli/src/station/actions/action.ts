import type { Subject } from '@crewline/station';
import type { Station } from '../station.ts';

export interface Action {
  /** The first is the one that is shown. */
  keys: string[];
  /** For the footer. Without one it is only in the help. */
  label?: string;
  help: string;
  /** How to do it, or undefined where it does not apply. */
  plan: (station: Station, subject: Subject | undefined) => (() => unknown) | undefined;
}
