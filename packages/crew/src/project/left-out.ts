import type { AdmittedMember } from '@crewline/roster';
import type { AdmittedProject } from './admit-project.ts';

const MAX_NAMED = 10;

const KEYS = {
  'exports.peer_tasks.accept: true': ({ manifest }: AdmittedMember) => manifest.servesPeers,
  'network.authentication.scheme: bearer': ({ manifest }: AdmittedMember) => manifest.requiresAuthentication,
};

export interface LeftOut {
  members: string[];
  message: string;
  fix: string;
}

/** The members that `reachability: all` gives no edge, which admission passes over without a word. */
export function findLeftOut({ roster: { members, edges }, reachability }: AdmittedProject): LeftOut | null {
  const leftOut = members.filter(({ manifest }) => !manifest.servesPeers).map(({ name }) => name);
  if (reachability !== 'all' || members.length < 2 || leftOut.length === 0) return null;

  // The first edge makes admission ask every member for authentication, so that key is named at the same time.
  const steps = Object.entries(KEYS).flatMap(([key, hasKey]) => {
    const capsules = new Set(members.filter((member) => !hasKey(member)).map(({ capsule }) => capsule));
    return capsules.size > 0 ? `\`${key}\` in the murmur.yaml of ${named([...capsules])}` : [];
  });
  const effect = edges.length === 0 ? 'lets no member call another' : `leaves out ${named(leftOut)}`;
  return {
    members: leftOut,
    message: `warning[W-ROS-002]: reachability: all ${effect}, since it joins only members whose capsules accept peer tasks.`,
    fix: `Set ${steps.join(', and ')}.`,
  };
}

function named(names: string[]): string {
  const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : '';
  return names.slice(0, MAX_NAMED).join(', ') + more;
}
