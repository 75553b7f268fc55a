import type { Change } from '../changes.ts';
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
import { addOriginal, dropCrossing, putLink, queueCrossing, removeLink } from './tables/amq.ts';
import { putCrew } from './tables/crews.ts';
import { addDeliveries, adjustUnread, updateDelivery } from './tables/deliveries.ts';
import { appendEvent } from './tables/journal.ts';
import { addMessage, clearExpiry } from './tables/messages.ts';
import { prune, putMark } from './tables/pruning.ts';
import { addRequestKey } from './tables/request-keys.ts';
import { putReservation, removeReservation } from './tables/reservations.ts';
import { putTaskBody, addTaskStep, putTask, setTaskOrder } from './tables/tasks.ts';
import { addToken, removeToken, revokeTokens } from './tables/tokens.ts';
import { putValue } from './tables/values.ts';
import { dropNoteSteps, putNote, putVault, putVaultCommand, queueNoteStep } from './tables/vaults.ts';

export function applyChanges(db: Connection, changes: readonly Change[], at: number): void {
  // Summed first, so that a busy inbox's counter is written once for the lot.
  const unreadDeltas = new Map<string, number>();
  const count = (alias: string, by: number): void => void unreadDeltas.set(alias, (unreadDeltas.get(alias) ?? 0) + by);

  for (const change of changes) {
    const position = 'event' in change && change.event ? appendEvent(db, change.event, at) : 0;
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
      case 'add-message':
        addMessage(db, change.message, position, at);
        for (const alias of addDeliveries(db, change.message, position)) count(alias, 1);
        if (change.message.original) addOriginal(db, position, change.message.original);
        break;
      case 'update-delivery':
        if (updateDelivery(db, change.delivery)) count(change.delivery.alias, -1);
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
        putMark(db, 'retentionAt', change.at);
        break;
      case 'add-request-key':
        addRequestKey(db, change.record);
        break;
      default:
        change satisfies never;
    }
  }
  for (const [alias, by] of unreadDeltas) adjustUnread(db, alias, by);
}
