import type { CrewPlan } from '@crewline/crew';
import { Repository } from '@crewline/git';
import { BusError } from '@crewline/protocol/wire';
import { resolveSource } from '@crewline/source-ladder';
import { isProjectRole, ladderFor, ladderToResolve } from '@crewline/sources';

/** Refuses a crew while a role that one of its capsules lists does not resolve where the crew would work. */
export async function requireSources({ members, env, workFolder, hasWorktrees }: CrewPlan): Promise<void> {
  const roles = [...new Set(members.flatMap(({ run }) => run.sources))];
  const ladder = ladderFor(env, workFolder);
  // "ROLE SCOPE" asks an adapter for that scope.
  const resolutions = await Promise.all(
    roles.map(async (listed) => {
      const [role = '', scope] = listed.trim().split(/\s+(.*)/s);
      const { status, message, stage, path } = await resolveSource(role, { ...ladderToResolve(role, ladder), scope });
      const neededBy = members.filter(({ run }) => run.sources.includes(listed)).map(({ name }) => name);
      const isProjectFile = status === 'resolved' && stage === 1 && isProjectRole(role);
      if (hasWorktrees && isProjectFile && !new Repository(env, workFolder).isCommitted(path ?? ''))
        return { role, status: 'not_found', message: `${path ?? ''} is in no worktree until you commit it.`, neededBy };
      return { role, status, message, neededBy };
    }),
  );
  const unresolved = resolutions.filter(({ status }) => status !== 'resolved');
  const [first] = unresolved;
  if (!first) return;
  const causes = unresolved.map(
    ({ role, message, neededBy }) => `${role} is needed by ${neededBy.join(', ')}. ${message}`,
  );
  const nextStep = `No member was started. See: crewline source resolve ${first.role}`;
  throw new BusError('source_unresolved', `${causes.join(' ')} ${nextStep}`, { unresolved });
}
