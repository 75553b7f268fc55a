import { BusError, type Output, type ParsedInput } from '@crewline/protocol';
import { checkCanManage } from '../access/owners.ts';
import { requireHuman } from '../access/require-human.ts';
import { describeAgent } from '../agents/agent-record.ts';
import type { Call, Runtime } from '../runtime.ts';
import { openPromptsOf } from '../status/activity.ts';
import { agentNamed } from '../targets/resolve-targets.ts';
import { noticeFor } from './unread-mail.ts';

/** Only says where and what to type. The daemon never types into a terminal. */
export async function nudge(
  { view }: Runtime,
  { target }: ParsedInput<'nudge'>,
  { caller }: Call,
): Promise<Output<'nudge'>> {
  const actor = await requireHuman(view, caller, 'nudge an agent');
  const agent = await agentNamed(view, actor, target);
  checkCanManage(actor, agent, agent.alias);
  const { alias, presence, session } = agent;
  const refuse = (reason: string, sentence: string): BusError =>
    new BusError('cannot_nudge', `${alias} ${sentence}`, { alias, reason });

  if (presence !== 'online')
    throw refuse('gone', 'is not running, so its pane holds something else now. Its mail is kept.');
  if (!session?.pane || session.process === null)
    throw refuse('no_pane', 'is in no tmux pane that Crewline knows of. Prompt it yourself.');
  // Enter would answer it.
  if (openPromptsOf(agent).length > 0)
    throw refuse('needs_permission', 'was last seen at a permission prompt. Answer that first.');
  // Within a turn a prompt can be up unreported: its hook may have failed, or another tool finished beside it.
  if (session.activity === 'working' || (session.activity === 'unknown' && !session.reportsPermission)) {
    throw refuse(
      'needs_permission',
      "is working, and may be at a permission prompt. It hears of its mail at its turn's end.",
    );
  }
  const notice = await noticeFor(view, alias, 'all');
  if (!notice) throw refuse('no_mail', 'has no unread mail. Send it some first.');
  return { ...(await describeAgent(view, agent)), pane: session.pane, process: session.process, notice };
}
