export interface RosterMember {
  name: string;
  capsule: string;
  /** As it was written. */
  version: string;
  entry: boolean;
  /** In `roster.yaml`, from 1. */
  line?: number;
}

/** `from` may call each member in `to`. */
export interface RosterRule {
  from: string;
  to: string[];
  line?: number;
}

export interface Roster {
  members: RosterMember[];
  /** With no rules, nobody calls anybody. */
  reachability: 'all' | RosterRule[];
}
