import { BusError, OPERATOR, quote, type Output, type ParsedInput } from '@crewline/protocol';
import type { Change, LinkRecord } from '@crewline/store';
import { coversProject } from '../../core/access/project-scope.ts';
import { requireOperator } from '../../core/access/require-human.ts';
import { identify } from '../../core/agents/actor.ts';
import { planDeparture } from '../../core/agents/departure.ts';
import type { Call, Runtime } from '../../core/runtime.ts';
import type { AmqRuntime } from './amq-host.ts';
import { projectForHandles, refuseClashes } from './handles.ts';
import { describeLink, findLink, matchNewHandles, newcomersTo, withHandles, withMailbox } from './link-record.ts';

export async function linkRoot(
  runtime: AmqRuntime,
  { root: given, map, project: named }: ParsedInput<'linkRoot'>,
  { caller }: Call,
): Promise<Output<'linkRoot'>> {
  const { view, amqHost } = runtime;
  const operator = await requireOperator(view, caller, 'link a root');
  const { root, origins, handles, warnings } = amqHost.inspect(given);
  const site = await runtime.write(async (batch) => {
    const known = (await batch.read((store) => store.listLinks())).find((link) => link.root === root);
    const project = known ? { name: known.project, changes: [] } : await projectForHandles(batch, operator, named);
    const before: LinkRecord = known ?? {
      root,
      origins,
      site: runtime.site,
      project: project.name,
      handles: [],
      mailboxes: [],
      problems: [],
    };
    const moved = map.find(({ handle, alias }) =>
      [...before.handles, ...before.mailboxes].some((pair) => pair.handle === handle && pair.alias !== alias),
    );
    if (moved)
      throw new BusError(
        'handle_taken',
        `The handle ${moved.handle} is linked under another alias. Unlink the root first.`,
      );
    const seen = handles.filter(({ handle }) => handle !== OPERATOR);
    const matches = await matchNewHandles(batch, before, seen, map);
    refuseClashes(matches);

    const added = await withHandles(batch, before, matches);
    const linked = new Set(added.link.handles.map(({ alias }) => alias));
    const newcomers = (await newcomersTo(batch, added.link)).filter(({ alias }) => !linked.has(alias));
    const link = newcomers.reduce((so, agent) => withMailbox(so, agent), added.link);
    const event = { type: 'amq.linked', root } as const;
    return { changes: [...project.changes, ...added.changes, { type: 'put-link', link, event }], result: link.site };
  });
  if (site === runtime.site) await amqHost.serve(root);
  const link = await describeLink(view, await findLink(view, root));
  if (named === undefined || named === link.project) return { link, warnings };
  const unmoved = `The root was linked already, so it and its handles stay in the project ${quote(link.project)}.`;
  return { link, warnings: [...warnings, unmoved] };
}

export async function links({ view, store }: Runtime, _input: unknown, { caller }: Call): Promise<Output<'links'>> {
  const actor = await identify(view, caller);
  const listed = (await store.listLinks()).filter(({ project }) => coversProject(actor, project));
  return { links: await Promise.all(listed.map((link) => describeLink(view, link))) };
}

export async function unlinkRoot(
  runtime: AmqRuntime,
  { root }: ParsedInput<'unlinkRoot'>,
  { caller }: Call,
): Promise<Output<'unlinkRoot'>> {
  const unlinked = await runtime.write(async (batch) => {
    await requireOperator(batch, caller, 'unlink a root');
    const link = await describeLink(batch, await findLink(batch, root));
    const changes: Change[] = [];
    for (const agent of await batch.agents(link.handles.map(({ alias }) => alias))) {
      const amq = agent.amq && { ...agent.amq, linkedRoot: null, formerRoot: root };
      changes.push(...(await planDeparture(batch, { ...agent, amq }, 'its AMQ root was unlinked')).changes);
    }
    changes.push({ type: 'remove-link', root, event: { type: 'amq.unlinked', root } });
    const warnings = link.backlog > 0 ? [`Messages and receipts that had not reached the root: ${link.backlog}.`] : [];
    return { changes, result: { link, warnings } };
  });
  await runtime.amqHost.leave(root);
  return unlinked;
}
