import type { Crew } from '@crewline/protocol';

export interface CrewRecord extends Omit<Crew, 'started'> {
  startedAt: number;
  /** The teammate who started it. */
  owner?: string;
  /** It was started with a token, so its pid may be of another machine. */
  isRemote?: boolean;
  /** The stream of its supervisor, and the run of the daemon that has it. */
  hold: { id: string; daemon: string } | null;
}

/** What the rules need of a member's crew, kept with the agent so that a send loads nothing more. */
export interface Membership {
  id: string;
  name: string;
  isEntry: boolean;
  holds: number;
  /** By alias. */
  calls: string[];
}
