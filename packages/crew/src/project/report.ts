import {
  callerOverflowFix,
  callerOverflowWarning,
  tasksHeldAtOnce,
  type AdmittedMember,
  type CallerOverflow,
  type RosterEdge,
} from '@crewline/roster';
import type { AdmittedProject } from './admit-project.ts';
import { findLeftOut, type LeftOut } from './left-out.ts';

export interface MemberReport extends Omit<AdmittedMember, 'artifact'> {
  /** How many tasks at once. */
  holds: number;
}

export interface ProjectReport extends Pick<AdmittedProject, 'folder' | 'unpacked'> {
  members: MemberReport[];
  edges: RosterEdge[];
  overflows: (CallerOverflow & { fix: string })[];
  /** One for each overflow, in the same order. */
  warnings: string[];
  leftOut: LeftOut | null;
}

/** An admitted project as plain data, without its archives. */
export function reportOn(project: AdmittedProject): ProjectReport {
  const { folder, roster, unpacked } = project;
  const overflows = roster.callerOverflows();
  return {
    folder,
    members: roster.members.map(({ name, capsule, version, entry, sha256, isNative, manifest }) => {
      return { name, capsule, version, entry, sha256, isNative, holds: tasksHeldAtOnce(manifest), manifest };
    }),
    edges: roster.edges,
    overflows: overflows.map((overflow) => ({ ...overflow, fix: callerOverflowFix(overflow) })),
    warnings: overflows.map((overflow) => callerOverflowWarning(overflow)),
    leftOut: findLeftOut(project),
    unpacked,
  };
}
