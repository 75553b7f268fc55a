import type { BusEvent } from '@crewline/protocol';
import type { Change } from '../changes.ts';
import type { RequestKeyRecord } from '../records.ts';
import type { Connection } from './connection.ts';
import {
  addConnection,
  addOutsideSender,
  bindConversation,
  putAgent,
  putProject,
  removeConnection,
  unbindConversations,
} from './tables/agents.ts';
import { addOriginals, dropCrossing, putLink, queueCrossing, removeLink } from './tables/amq.ts';
import { putCrew } from './tables/crews.ts';
import { addDeliveries, updateDelivery } from './tables/deliveries.ts';
import { appendEvents } from './tables/journal.ts';
import { addMessages, clearExpiry, type PlacedMessage } from './tables/messages.ts';
import { mark, prune } from './tables/pruning.ts';
import { addRequestKeys } from './tables/request-keys.ts';
import { putReservation, removeReservation } from './tables/reservations.ts';
import { putTaskBody, addTaskStep, putTask, setTaskOrder } from './tables/tasks.ts';
import { addToken, removeToken, revokeTokens } from './tables/tokens.ts';
import { putValue } from './tables/values.ts';
import { dropNoteSteps, putNote, putVault, putVaultCommand, queueNoteStep } from './tables/vaults.ts';

type SingleChange = Exclude<Change, { type: 'add-message' | 'add-request-key' }>;

/**
 * Sends the changes, with their events after `last`, and gives the new last position. What sends are made of goes first,
 * in one statement for each table; no other change can tell that it came early.
 */
export function applyChanges(db: Connection, changes: readonly Change[], at: number, last: number): number {
  const events: BusEvent[] = [];
  const messages: PlacedMessage[] = [];
  const keys: RequestKeyRecord[] = [];
  const others: SingleChange[] = [];
  for (const change of changes) {
    if ('event' in change && change.event) events.push(change.event);
    if (change.type === 'add-message') messages.push({ message: change.message, position: last + events.length });
    else if (change.type === 'add-request-key') keys.push(change.record);
    else others.push(change);
  }

  appendEvents(db, events, at, last);
  addMessages(db, messages, at);
  addDeliveries(db, messages);
  addOriginals(db, messages);
  addRequestKeys(db, keys);
  for (const change of others) applyChange(db, change);
  return last + events.length;
}

function applyChange(db: Connection, change: SingleChange): void {
  switch (change.type) {
    case 'put-agent':
      putAgent(db, change.agent);
      break;
    case 'put-project':
      putProject(db, change.project);
      break;
    case 'bind-conversation':
      bindConversation(db, change.conversation, change.alias);
      break;
    case 'unbind-conversations':
      unbindConversations(db, change.alias);
      break;
    case 'add-outside-sender':
      addOutsideSender(db, change.alias);
      break;
    case 'add-connection':
      addConnection(db, change.connection);
      break;
    case 'remove-connection':
      removeConnection(db, change.id);
      break;
    case 'update-delivery':
      updateDelivery(db, change.delivery);
      break;
    case 'clear-expiry':
      clearExpiry(db, change.message);
      break;
    case 'put-task':
      putTask(db, change.task);
      break;
    case 'set-task-order':
      setTaskOrder(db, change.task, change.after);
      break;
    case 'put-task-body':
      putTaskBody(db, change.task, change.body);
      break;
    case 'add-task-step':
      addTaskStep(db, change.task, change.step);
      break;
    case 'put-reservation':
      putReservation(db, change.reservation);
      break;
    case 'remove-reservation':
      removeReservation(db, change.reservation);
      break;
    case 'put-value':
      putValue(db, change.value);
      break;
    case 'put-vault':
      putVault(db, change.vault);
      break;
    case 'put-vault-command':
      putVaultCommand(db, change.command);
      break;
    case 'put-note':
      putNote(db, change.note);
      break;
    case 'queue-note-step':
      queueNoteStep(db, change.note, change.step);
      break;
    case 'drop-note-steps':
      dropNoteSteps(db, change.note, change.upTo);
      break;
    case 'put-crew':
      putCrew(db, change.crew);
      break;
    case 'add-token':
      addToken(db, change.token);
      break;
    case 'remove-token':
      removeToken(db, change.hash);
      break;
    case 'revoke-tokens':
      revokeTokens(db, change.alias);
      break;
    case 'put-link':
      putLink(db, change.link);
      break;
    case 'remove-link':
      removeLink(db, change.root);
      break;
    case 'queue-crossing':
      queueCrossing(db, change.crossing);
      break;
    case 'drop-crossing':
      dropCrossing(db, change.number);
      break;
    case 'prune':
      prune(db, change.what, change.numbers);
      break;
    case 'mark-retention':
      mark(db, 'retentionAt', change.at);
      break;
    default:
      change satisfies never;
  }
}
