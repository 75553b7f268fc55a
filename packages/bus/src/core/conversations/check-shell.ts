import { BusError, inheritedVariables, quote, wayOutOf, type OperationName } from '@crewline/protocol';
import type { Caller } from '../../engine/caller.ts';
import type { View } from '../../engine/view.ts';
import { agentOfConversation } from './bindings.ts';

/** In a conversation that its hooks have connected, a shell command acts as that conversation's agent or not at all. */
export async function checkShell(view: View, operation: OperationName, caller: Caller): Promise<void> {
  const { shell, token, grant, harness, agent: named } = caller;
  // An agent's token says who calls, whatever variables are set.
  if (!shell || token !== undefined) return;
  const own = await agentOfConversation(view, { grant, ...shell });
  if (!own?.session?.isHooked) return;

  const { alias, presence, session } = own;
  const hasEnded = presence === 'departed' ? !session.hasQuit : presence === 'away' && shell.hasExited === true;
  // Only --as keeps the conversation out of the caller itself.
  if (harness === undefined) {
    if (hasEnded || named === alias) return;
    throw new BusError(
      'not_own_agent',
      `This runs in the conversation of ${alias}, which cannot act as ${quote(named ?? '')}. Leave out --as.${wayOutOf(shell)}`,
      { alias },
    );
  }
  // A conversation that was resumed with its hooks switched off can come back by joining.
  const isComingBack = operation === 'join' && shell.pid !== undefined;
  if (hasEnded && !isComingBack) throw inheritedVariables(`the variables of ${alias}'s conversation, which has ended`);
}
