import { LIMITS, type Agent } from '@crewline/protocol/wire';
import { note, ok, warning, type Finding } from '../finding.ts';
import { count } from '../wording.ts';
import type { Reached } from './reached.ts';

const MAX_NAMED = 10;

export async function checkMail({ bus, token }: Reached): Promise<Finding[]> {
  const isTheirs = ({ owner }: Agent): boolean => !token || token.kind === 'operator' || owner === token.name;
  const stuck: Agent[] = [];
  let cursor: string | undefined;
  do {
    const page = await bus.agents({ all: true, limit: LIMITS.largestPage, cursor });
    stuck.push(...page.agents.filter(isTheirs).filter(({ presence, unread }) => presence === 'departed' && unread > 0));
    cursor = page.nextCursor ?? undefined;
  } while (cursor !== undefined);
  if (stuck.length === 0) return [ok('I-MAL-001', 'No mail is stuck with a departed agent.')];
  return [...ofAgents(stuck.filter(({ crew }) => !crew)), ...ofMembers(stuck.filter(({ crew }) => crew))];
}

/** A member cannot come back, and a script that claims its tasks never reads the mail that tells of them. */
function ofMembers(members: Agent[]): Finding[] {
  if (members.length === 0) return [];
  const unread = members.reduce((sum, member) => sum + member.unread, 0);
  const message = `${count(members.length, 'crew member')} ended with ${count(unread, 'unread message')}.`;
  return [note('N-MAL-001', message, 'List them with: crewline agents --all')];
}

function ofAgents(stuck: Agent[]): Finding[] {
  stuck.sort((a, b) => b.unread - a.unread);
  const named = stuck
    .slice(0, MAX_NAMED)
    .map(({ alias, unread }) =>
      warning(
        'W-MAL-001',
        `${alias} has departed, with ${count(unread, 'unread message')}.`,
        `See it with "crewline inbox ${alias}". Then have ${alias} join again, or pass it on and clear it with "crewline read --as ${alias} --limit ${Math.min(unread, LIMITS.largestPage)}".`,
      ),
    );
  if (stuck.length <= MAX_NAMED) return named;
  const rest = `Mail is also stuck with ${count(stuck.length - MAX_NAMED, 'more departed agent')}.`;
  return [...named, warning('W-MAL-001', rest, 'List them with: crewline agents --all')];
}
