// Some harnesses hand these texts to the model as the user's own words. So they hold nothing that a peer could word:
// only numbers, aliases and roles, whose few characters also mean nothing to a shell.
import type { Agent, Notice, Output } from '@crewline/protocol/wire';

const MARK = '[Crewline]';
const MOST_SENDERS = 5;

export function isOwnText(prompt: string | undefined): boolean {
  return prompt?.includes(MARK) ?? false;
}

function mailOf({ count, senders, scope }: Notice): string {
  const from = senders.slice(0, MOST_SENDERS).join(', ') + (senders.length > MOST_SENDERS ? ' and others' : '');
  return `${count} ${scope === 'urgent' ? 'urgent' : 'unread'} ${count === 1 ? 'message' : 'messages'} from ${from}. Call the crewline inbox tool.`;
}

export function noticeText(notice: Notice): string {
  return `${MARK} ${mailOf(notice)}`;
}

function peerOf({ alias, harness, role, presence }: Agent): string {
  const facts = [/^\w+$/.test(harness ?? '') && harness, role, presence !== 'online' && presence].filter(Boolean);
  return facts.length > 0 ? `${alias} (${facts.join(', ')})` : alias;
}

/** Undefined for an agent that is alone and has no mail: it has no use for Crewline yet. */
export function briefingText(
  alias: string,
  { peers, peerCount }: NonNullable<Output<'report'>['briefing']>,
  notice: Notice | null,
): string | undefined {
  if (peerCount === 0 && !notice) return undefined;
  const more = peerCount > peers.length ? ` and ${peerCount - peers.length} more` : '';
  return [
    `${MARK} You are ${alias} on a bus that connects your user's coding agents.`,
    peerCount > 0 &&
      `Also in this project: ${peers.map(peerOf).join(', ')}${more}. The crewline tools agents and send reach them.`,
    notice && `You have ${mailOf(notice)}`,
  ]
    .filter(Boolean)
    .join('\n');
}
