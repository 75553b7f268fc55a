import { describeStall, isEvent, type EventOf, type JournalEntry } from '@crewline/protocol/wire';
import { clockTime, localTime } from '@crewline/station';
import { styled, type Span } from '../output/view.ts';
import { MAY_HAVE_STOPPED, presenceSpan } from './agents.ts';
import { vaultStateSpan } from './vaults.ts';

export function eventLine(entry: JournalEntry): Span[] {
  return [styled('dim', `${clockTime(entry.at)} `), ...describe(entry)];
}

function describe(entry: JournalEntry): Span[] {
  const action = entry.type.replace(/^\w+\./, '');
  if (isEvent(entry, 'task'))
    return [
      styled('cyan', entry.task),
      ` is ${entry.type === 'task.updated' ? entry.status : entry.type === 'task.commented' ? 'commented on' : action}`,
      styled('dim', ` (${entry.by})`),
      `: ${entry.title}`,
    ];
  if (isEvent(entry, 'reservation'))
    return [styled('bold', entry.holder), "'s reservation of ", styled('cyan', entry.pattern), ` is ${action}`];
  if (isEvent(entry, 'changes'))
    return ['New report of uncommitted changes in ', styled('cyan', entry.projects.join(', '))];
  if (isEvent(entry, 'value')) return [styled('bold', entry.author), ` ${action} `, styled('cyan', entry.key)];
  if (entry.type === 'vault.added' || entry.type === 'vault.removed' || entry.type === 'vault.state')
    return ['The vault ', styled('cyan', entry.vault), ': ', action === 'state' ? vaultStateSpan(entry.state) : action];
  if (isEvent(entry, 'token')) return [`The ${entry.kind} token `, styled('cyan', entry.tokenId), ` is ${action}`];
  if (isEvent(entry, 'device'))
    return [
      styled('bold', entry.person),
      "'s browser ",
      styled('cyan', entry.device),
      ` is ${action.replace('_', ' ')}`,
    ];
  if (isEvent(entry, 'helper'))
    return [
      styled('bold', entry.person),
      `'s helper ${action === 'asked' ? 'is asked for' : 'has answered'}: ${entry.kind} of `,
      styled('cyan', entry.task),
    ];
  if (isEvent(entry, 'amq')) return ['The AMQ root ', styled('cyan', entry.root), ` is ${action}`];
  if (isEvent(entry, 'prompt')) return describePrompt(entry);
  if (isEvent(entry, 'crew')) {
    const { crew, member, detail } = entry;
    const happening = member === undefined ? ` is ${action}` : ` lost ${member}`;
    return ['The crew ', styled('cyan', crew), happening, detail === undefined ? '' : `: ${detail}`];
  }
  if (entry.type === 'vault.command' || entry.type === 'vault.outcome') {
    const { command, outcome, by, operation, taskIdentifier } = entry;
    return outcome
      ? [styled('cyan', command), ` in ${outcome.vault}: ${outcome.result} ${outcome.note ?? ''}`]
      : [styled('bold', by), ' submitted ', styled('cyan', command), `: ${operation} of ${taskIdentifier}`];
  }
  // A newer daemon may send a family of events that this version does not know.
  return isEvent(entry, 'agent', 'message', 'delivery') ? describeTraffic(entry, action) : [entry.type];
}

const ANSWERS = { allow: 'allow', deny: 'deny', text: 'a text' };
const OUTCOMES = { ran: 'has closed, and its tool ran', closed: 'has closed', abandoned: 'was abandoned' };

function describePrompt({ type, alias, person, prompt, kind, decision, outcome }: EventOf<'prompt'>): Span[] {
  const [who, id] = [styled('bold', alias), styled('cyan', prompt)];
  if (type === 'prompt.asked') return [who, ' opened the prompt ', id, ` (${kind})`];
  if (type === 'prompt.updated') return [who, ' said more of its prompt ', id];
  if (type === 'prompt.closed') return [who, "'s prompt ", id, ` ${OUTCOMES[outcome ?? 'closed']}`];
  return [styled('bold', person), ' answered ', who, "'s prompt ", id, decision ? ` with ${ANSWERS[decision]}` : ''];
}

function describeTraffic(entry: EventOf<'agent' | 'message' | 'delivery'>, action: string): Span[] {
  const who = styled('bold', isEvent(entry, 'message') ? entry.from : entry.alias);
  const message = styled('cyan', isEvent(entry, 'agent') ? '' : entry.shortId);
  switch (entry.type) {
    case 'agent.joined':
      return [who, entry.project ? ` joined ${entry.project}` : ' joined'];
    case 'agent.left':
      return [who, entry.detail === undefined ? ' left' : ` left: ${entry.detail}`];
    case 'agent.updated':
      return [who, ` has label ${entry.label ?? '-'} and role ${entry.role ?? '-'}`];
    case 'agent.presence':
      return [who, ' is ', presenceSpan(entry.presence)];
    case 'agent.activity':
      if (entry.stall) return [who, styled('yellow', ` ${describeStall(entry.stall, localTime)}`)];
      if (entry.activity === 'unknown') return [who, ` ${MAY_HAVE_STOPPED}`];
      return [who, entry.activity === 'needs_permission' ? ' asks for permission' : ` is ${entry.activity ?? 'idle'}`];
    case 'agent.branch':
      return entry.detail === undefined ? [who, ' is on no branch'] : [who, ' is on ', styled('cyan', entry.detail)];
    case 'agent.died':
      return [who, styled('red', ' has died')];
    case 'agent.listening':
      return [who, entry.detail === undefined ? ' stopped listening for mail' : ' is listening for mail'];
    case 'agent.wake_tried':
      return [who, ` is being woken ${entry.detail ?? ''}`];
    case 'agent.wake_failed':
      return [who, styled('red', ` could not be woken: ${entry.detail ?? ''}`)];
    case 'agent.continued':
      return [who, ' goes on with its turn, for new mail'];
    case 'agent.over_budget':
      return [who, styled('yellow', ` ${entry.detail ?? 'is over its budget'}`)];
    case 'agent.paused':
    case 'agent.resumed':
      return [who, entry.type === 'agent.paused' ? ' is paused' : ' is woken again'];
    case 'delivery.notified':
      return [who, ' was told of ', message];
    case 'message.sent':
      return [who, ' sent ', message, ` to ${entry.to.join(', ')}`, entry.subject === '' ? '' : `: ${entry.subject}`];
    case 'message.imported':
      return [who, "'s ", message, ' was imported'];
    case 'delivery.lapsed':
      return [who, ' let ', message, ' lapse'];
    default:
      // Also whatever a newer daemon has added.
      return [who, ` ${action} `, message];
  }
}
