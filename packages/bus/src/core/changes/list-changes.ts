import { groupBy } from '@crewline/helpers';
import type { Output, ParsedInput } from '@crewline/protocol';
import type { View } from '../../engine/view.ts';
import { isInSight, membershipOf } from '../access/edges.ts';
import { userOfCaller } from '../access/owners.ts';
import { coversAgent, coversProject } from '../access/project-scope.ts';
import { identify, isHumanActor, type Actor } from '../agents/actor.ts';
import { ownProject } from '../agents/own-project.ts';
import type { Call, Runtime } from '../runtime.ts';
import { agentNamed, isGroup, resolveTargets } from '../targets/resolve-targets.ts';
import { conflictsAmong } from './find-conflicts.ts';
import { aliasesIn } from './report-record.ts';

type Input = ParsedInput<'changes'>;

export async function changes({ view, store }: Runtime, input: Input, { caller }: Call): Promise<Output<'changes'>> {
  const actor = await identify(view, caller);
  // A person's target may be in any project, and its list must not look empty for that.
  const isEverywhere =
    isHumanActor(actor) && input.project === undefined && (!actor.folder || input.target !== undefined);
  const only = isEverywhere ? undefined : (await ownProject(view, actor, input.project)).name;
  const targets = await aliasesMeant(view, actor, input);
  const reports = (await store.listChangeReports(only)).filter(({ project }) => coversProject(actor, project));

  const named = await store.findAgents([...new Set(reports.flatMap(aliasesIn))]);
  const visible = new Set(
    named.filter((agent) => coversAgent(actor, agent) && isInSight(actor, agent)).map(({ alias }) => alias),
  );
  const isWanted = (alias: string | null): boolean => !targets || (alias !== null && targets.has(alias));
  const user = userOfCaller(actor, caller);

  const listed: Output<'changes'> = { changes: [], conflicts: [], more: 0 };
  for (const { project, owner, worktrees } of reports) {
    // A change of nobody known may be a person's own file, which is no business of their teammates.
    const maySee = (alias: string | null): boolean => (alias === null ? owner === user : visible.has(alias));
    for (const { path: worktree, agents, changes: all, more } of worktrees) {
      const shown = all.filter(({ agent }) => maySee(agent) && isWanted(agent));
      listed.changes.push(...shown.map((change) => ({ ...change, worktree, project })));
      if (shown.length > 0 || [null, ...agents].some((alias) => maySee(alias) && isWanted(alias))) listed.more += more;
    }
  }
  for (const [project, ofProject] of groupBy(reports, (report) => report.project)) {
    for (const conflict of conflictsAmong(ofProject)) {
      const { agents } = conflict;
      const maySee = agents.every((alias) => visible.has(alias)) || agents.some((alias) => alias === actor.alias);
      if (maySee && agents.some(isWanted)) listed.conflicts.push({ ...conflict, project });
    }
  }
  return listed;
}

async function aliasesMeant(view: View, actor: Actor, { target, project }: Input): Promise<Set<string> | undefined> {
  if (target === undefined) return undefined;
  // To look at an agent is not to call it, so only a crew's member is held to the roster.
  const agents =
    isGroup(target) || membershipOf(actor)
      ? await resolveTargets(view, actor, [target], project)
      : [await agentNamed(view, actor, target, project)];
  return new Set(agents.map(({ alias }) => alias));
}
