// The guard learns who is live from what hooks have noted. An idle agent runs no hook, so its sentinel mends that.
import { locateHome, type Environment } from '@crewline/home';
import { listConversations, updateConversation, type LocalConversation } from '@crewline/worktrees';

/** After /clear an agent goes on as another conversation. */
export function latestConversationOf(env: Environment, alias: string): LocalConversation | undefined {
  return listConversations(locateHome(env)).findLast((conversation) => conversation.alias === alias);
}

/** A conversation that is open in two terminals goes on in this process when the other one ends. */
export function keepLive({ base, process, isLive }: LocalConversation, own: string): void {
  if (!isLive && process !== own) updateConversation(base, { process: own, hasLeft: false });
}

export function noteDeparture(env: Environment, alias: string): void {
  const conversation = latestConversationOf(env, alias);
  if (conversation) updateConversation(conversation.base, { hasLeft: true });
}
