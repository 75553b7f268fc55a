import type { Feature } from '../feature.ts';
import { endMember } from './end-crew.ts';
import { crew, crews } from './read-crews.ts';
import { startCrew } from './start-crew.ts';
import { recoverCrews, reportCrew, stopCrew, superviseCrew } from './supervise.ts';

/** Starting and ending the members of a roster. Who may call whom is access control, and so part of core. */
export const crewsFeature = {
  handlers: { endMember, crew, crews, startCrew, reportCrew, stopCrew, superviseCrew },
  recover: recoverCrews,
} satisfies Feature;
