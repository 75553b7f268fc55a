// Some harnesses hand these texts to the model as the user's own words. So all that they hold of a peer's choosing is
// its alias, cut too short for a sentence, whose few characters also mean nothing to a shell.
import { RELATIONS, type Agent, type Notice, type Output, type Relations } from '@crewline/protocol/wire';
import { MARK } from './mark.ts';

type Briefing = NonNullable<Output<'report'>['briefing']>;

const MAX_NAMED = 5;
const MAX_ALIAS_LENGTH = 28;

export const SUBAGENT_READ_TEXT = `${MARK} This mail is for the conversation that started you, and reading it would use it up. Leave it to that conversation. The crewline tools thread and search show mail and mark nothing.`;

export function isOwnText(prompt: string | undefined): boolean {
  return prompt?.includes(MARK) ?? false;
}

const brief = (alias: string): string =>
  alias.length > MAX_ALIAS_LENGTH ? `${alias.slice(0, MAX_ALIAS_LENGTH)}...` : alias;

const listOf = (items: string[]): string =>
  items.slice(0, MAX_NAMED).join(', ') + (items.length > MAX_NAMED ? ' and others' : '');

function relationOf(alias: string, relations: Relations | undefined): string | undefined {
  const relation = relations?.get(alias);
  return relation && RELATIONS[relation];
}

function withFacts(alias: string, ...given: (string | false | null | undefined)[]): string {
  const facts = given.filter(Boolean);
  return facts.length > 0 ? `${brief(alias)} (${facts.join(', ')})` : brief(alias);
}

function mailOf({ count, senders, scope }: Notice, relations: Relations | undefined): string {
  const what = `${scope === 'urgent' ? 'urgent' : 'unread'} ${count === 1 ? 'message' : 'messages'}`;
  return `${count} ${what} from ${listOf(senders.map((alias) => withFacts(alias, relationOf(alias, relations))))}. Call the crewline inbox tool.`;
}

export function noticeText(notice: Notice, relations?: Relations): string {
  const { reason, tasks = [], count } = notice;
  return [
    MARK,
    reason === 'recovery' &&
      'Your last turn was cut short by a usage limit or a model error. Go on where you left off.',
    reason === 'reminder' && 'You have been silent for a while.',
    tasks.length > 0 &&
      `You hold the task ${listOf(tasks)}. Finish it, or say what stops you, with the crewline task tool.`,
    count > 0 && mailOf(notice, relations),
  ]
    .filter(Boolean)
    .join(' ');
}

function peerOf({ alias, harness, presence }: Agent, relations: Relations | undefined): string {
  const isPlain = /^[a-z]{1,12}$/.test(harness ?? '');
  return withFacts(alias, relationOf(alias, relations), isPlain && harness, presence !== 'online' && presence);
}

export function briefingText(
  alias: string,
  { role, label, peers, peerCount, tasks, patterns, hasReadyTask, leftBehind }: Briefing,
  notice: Notice | null,
  relations?: Relations,
): string {
  const more = peerCount > peers.length ? ` and ${peerCount - peers.length} more` : '';
  return [
    `${MARK} You are ${alias} on a bus that connects your user's coding agents${relations ? ' and those of teammates' : ''}.`,
    role && `Your role is ${role}.`,
    label && `Your label is ${JSON.stringify(label)}.`,
    peerCount > 0 &&
      `Also in this project: ${peers.map((peer) => peerOf(peer, relations)).join(', ')}${more}. The crewline tools agents and send reach them.`,
    tasks.length > 0 &&
      `You hold the task ${listOf(tasks.map(({ id, status }) => `${id} (${status})`))}. The crewline task tool shows and updates it.`,
    ...leftBehind.map(
      (dead) =>
        `${brief(dead.alias)} has gone from this worktree and left the task ${listOf(dead.tasks)}, perhaps with uncommitted changes. To take over its work${dead.label === null ? '' : ' and its label'}, claim that task by its id with the crewline task tool.`,
    ),
    hasReadyTask && 'A task is ready for you to claim with the crewline task tool.',
    patterns.length > 0 && `You have reserved ${listOf(patterns.map((pattern) => JSON.stringify(pattern)))}.`,
    notice && `You have ${mailOf(notice, relations)}`,
  ]
    .filter(Boolean)
    .join('\n');
}
