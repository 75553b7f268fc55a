import type { Change } from '../changes.ts';
import { applyChange } from '../rows/apply-change.ts';
import type { Connection } from './connection.ts';
import * as agents from './tables/agents.ts';
import * as amq from './tables/amq.ts';
import * as changeReports from './tables/change-reports.ts';
import * as crews from './tables/crews.ts';
import { addDeliveries, adjustUnread, updateDelivery } from './tables/deliveries.ts';
import { appendEvent } from './tables/journal.ts';
import * as messages from './tables/messages.ts';
import * as offers from './tables/offers.ts';
import * as helperRequests from './tables/helper-requests.ts';
import * as plans from './tables/plans.ts';
import * as pruning from './tables/pruning.ts';
import { addRequestKey } from './tables/request-keys.ts';
import * as reservations from './tables/reservations.ts';
import * as taskOrder from './tables/task-order.ts';
import * as tasks from './tables/tasks.ts';
import * as tokens from './tables/tokens.ts';
import * as values from './tables/values.ts';
import * as vaults from './tables/vaults.ts';

const TABLES = {
  ...agents,
  ...amq,
  ...changeReports,
  ...helperRequests,
  ...plans,
  ...crews,
  ...messages,
  ...offers,
  ...pruning,
  ...reservations,
  ...taskOrder,
  ...tasks,
  ...tokens,
  ...values,
  ...vaults,
};

export function applyChanges(db: Connection, changes: readonly Change[], at: number): void {
  // Summed first, so that a busy inbox's counter is written once for the lot.
  const unreadDeltas = new Map<string, number>();
  const count = (alias: string, by: number): void => void unreadDeltas.set(alias, (unreadDeltas.get(alias) ?? 0) + by);

  for (const change of changes) {
    const position = 'event' in change && change.event ? appendEvent(db, change.event, at) : 0;
    switch (change.type) {
      case 'add-message':
        messages.addMessage(db, change.message, position, at);
        for (const alias of addDeliveries(db, change.message, position)) count(alias, 1);
        if (change.message.original) amq.addOriginal(db, position, change.message.original);
        break;
      case 'update-delivery':
        if (updateDelivery(db, change.delivery)) count(change.delivery.alias, -1);
        break;
      case 'add-request-key':
        addRequestKey(db, change.record, at);
        break;
      default:
        applyChange(TABLES, db, change, at);
    }
  }
  for (const [alias, by] of unreadDeltas) adjustUnread(db, alias, by);
}
