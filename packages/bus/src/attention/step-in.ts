import { BusError, OPERATOR, type Output, type ParsedInput } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import { checkSteward, isHuman, stewards, userRecordOf } from '../access/owners.ts';
import { describeAgent, describeAgents, putAgent } from '../agents/agent-record.ts';
import { operatorRecord, requireHuman } from '../agents/operator.ts';
import type { Call, Runtime } from '../engine/runtime.ts';
import type { View } from '../engine/view.ts';
import { agentsKnownTo } from '../targets/resolve-name.ts';
import { agentNamed, isGroup, resolveTargets } from '../targets/resolve-targets.ts';
import { busyUntil } from './activity.ts';
import { afterPersonSpoke } from './budget.ts';
import { noticeFor } from './unread-mail.ts';

/** Pausing everyone also pauses the caller's own record, from which those who join later take it. */
export function pause(
  runtime: Runtime,
  { target, paused }: ParsedInput<'pause'>,
  { caller }: Call,
): Promise<Output<'pause'>> {
  return runtime.write(async (batch) => {
    const actor = await requireHuman(batch, caller, 'pause and resume waking');
    if (target === OPERATOR)
      throw new BusError('reserved_alias', 'The operator is never woken. Leave the target out to mean everyone.');
    const everyone = async (): Promise<AgentRecord[]> =>
      (await agentsKnownTo(batch, actor, { includeDeparted: true }))
        .filter((agent) => agent.alias === actor.alias || stewards(actor, agent))
        .filter((agent) => agent.presence !== 'departed' || agent.isPaused);
    async function named(name: string): Promise<AgentRecord[]> {
      const all = await resolveTargets(batch, actor, [name]);
      const teammate = all.find(isHuman)?.alias;
      if (teammate !== undefined) {
        const message = `${teammate} is a person, and is never woken. Name an agent, or leave the target out to mean everyone.`;
        throw new BusError('reserved_alias', message, { alias: teammate });
      }
      const own = all.filter((agent) => stewards(actor, agent));
      return isGroup(name) && own.length > 0 ? own : all.map((agent) => checkSteward(actor, agent, agent.alias));
    }

    const agents = (target === undefined ? await everyone() : await named(target)).map((agent) => ({
      ...agent,
      isPaused: paused,
      attention: paused ? agent.attention : { ...afterPersonSpoke(agent.attention), recentWakes: [] },
    }));
    const shown = agents.filter((agent) => !isHuman(agent) && (target !== undefined || agent.presence !== 'departed'));
    return {
      changes: agents.map((agent) =>
        putAgent(agent, shown.includes(agent) ? (paused ? 'agent.paused' : 'agent.resumed') : undefined),
      ),
      result: { paused, agents: await describeAgents(batch, shown) },
    };
  });
}

/** Only says where and what to type. The daemon never types into a terminal. */
export async function nudge(
  { view }: Runtime,
  { target }: ParsedInput<'nudge'>,
  { caller }: Call,
): Promise<Output<'nudge'>> {
  const actor = await requireHuman(view, caller, 'nudge an agent');
  const agent = await agentNamed(view, actor, target);
  checkSteward(actor, agent, agent.alias);
  const { alias, presence, session } = agent;
  const refuse = (reason: string, sentence: string): BusError =>
    new BusError('cannot_nudge', `${alias} ${sentence}`, { alias, reason });

  if (presence !== 'online')
    throw refuse('gone', 'is not running, so its pane holds something else now. Its mail is kept.');
  if (!session?.pane || session.process === null)
    throw refuse('no_pane', 'is in no tmux pane that Crewline knows of. Prompt it yourself.');
  // The last report counts even once it has expired: a prompt can stand for hours, and Enter would answer it.
  if (session.askingPermission.length > 0)
    throw refuse('needs_permission', 'was last seen at a permission prompt. Answer that first.');
  // Within a turn a prompt can be up unreported: its hook may have failed, or another tool finished beside it.
  if (session.activity === 'working' && (view.now < busyUntil(agent) || !session.reportsPermission)) {
    throw refuse(
      'needs_permission',
      "is working, and may be at a permission prompt. It hears of its mail at its turn's end.",
    );
  }
  const notice = await noticeFor(view, alias, 'all');
  if (!notice) throw refuse('no_mail', 'has no unread mail. Send it some first.');
  return { ...(await describeAgent(view, agent)), pane: session.pane, process: session.process, notice };
}

/** Whether an agent that joins now is paused from the start. */
export async function startsPaused(view: View, owned: Pick<AgentRecord, 'owner'>): Promise<boolean> {
  return (await operatorRecord(view)).isPaused || (await userRecordOf(view, owned)).isPaused;
}
