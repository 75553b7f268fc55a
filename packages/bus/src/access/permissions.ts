import { BusError, type OperationName, type TokenKind } from '@crewline/protocol';

const SENDER: OperationName[] = ['send', 'createTask'];

// prettier-ignore
const AGENT: OperationName[] = [
  ...SENDER,
  'join', 'attach', 'agents', 'whoami', 'label', 'leave', 'resolve', 'projects', 'ownToken',
  'sendFile', 'reply', 'inbox', 'messages', 'messageFile', 'markRead', 'ack', 'receipts', 'trace',
  'threads', 'thread', 'search', 'journal', 'events',
  'report', 'confirmNotice', 'attend', 'wakeFailed', 'takeTurn', 'standing',
  'tasks', 'task', 'claimTask', 'updateTask', 'releaseTask', 'reassignTask', 'orderTask',
  'reserve', 'reservations', 'release', 'checkEdit', 'confirmEdit', 'values', 'value', 'setValue', 'deleteValue',
  'vaults', 'submitVaultCommand', 'vaultCommand', 'crews', 'crew', 'links',
];

// prettier-ignore
const PERSON: OperationName[] = [
  ...AGENT,
  'pause', 'overview', 'nudge', 'wakers', 'setWakers', 'addProject',
  'startCrew', 'stopCrew', 'superviseCrew', 'reportCrew', 'endMember',
];

const OPEN_TO = { sender: new Set(SENDER), agent: new Set(AGENT), person: new Set(PERSON) };

/** Whatever is not listed here, a new operation too, is for the operator alone. Each rule then checks the details. */
export function checkPermission(kind: TokenKind, name: OperationName): void {
  if (kind === 'operator' || OPEN_TO[kind].has(name)) return;
  throw kind === 'sender'
    ? new BusError('beyond_token', "A sender's token only sends mail and creates pool tasks. Use another token.")
    : new BusError(
        'operator_only',
        `Only ${OPEN_TO.person.has(name) ? 'a person' : 'the operator'} can do that (${name}). Ask them.`,
      );
}
