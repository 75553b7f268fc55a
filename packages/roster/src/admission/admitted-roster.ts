import type { Manifest } from '../manifest/manifest.ts';
import type { Artifact } from '../store/registry.ts';

/** Members with one capsule and version share `manifest` and `artifact`. */
export interface AdmittedMember {
  name: string;
  capsule: string;
  version: string;
  entry: boolean;
  sha256: string;
  manifest: Manifest;
  isNative: boolean;
  /** The very bytes that were checked. */
  artifact: Artifact;
}

/** The member named `from` may call the one named `to`. */
export interface RosterEdge {
  from: string;
  to: string;
}

/** A member with more possible callers than the tasks that it holds at once. */
export interface CallerOverflow {
  member: string;
  capsule: string;
  version: string;
  /** In roster order. */
  callers: string[];
  taskAcceptance: Manifest['taskAcceptance'];
  queueDepth: number;
  holds: number;
  /** The least `queue_depth` at which a queue holds a task from every caller. */
  sufficientQueueDepth: number;
}

export interface AdmittedRoster {
  members: AdmittedMember[];
  entry: AdmittedMember;
  /** Once each, in the roster order of `from` and then of `to`. */
  edges: RosterEdge[];
  /** In roster order. They are warnings, and never stop a crew. */
  callerOverflows(): CallerOverflow[];
}
