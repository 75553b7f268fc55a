import type { BusEvent } from '@crewline/protocol';
import type { Change } from '../changes.ts';
import type { RequestKeyRecord } from '../records/request-keys.ts';
import { applyChange } from '../rows/apply-change.ts';
import type { Connection } from './connection.ts';
import * as agents from './tables/agents.ts';
import * as amq from './tables/amq.ts';
import * as changeReports from './tables/change-reports.ts';
import * as crews from './tables/crews.ts';
import { addDeliveries, updateDelivery } from './tables/deliveries.ts';
import { appendEvents } from './tables/journal.ts';
import * as messages from './tables/messages.ts';
import * as offers from './tables/offers.ts';
import * as helperRequests from './tables/helper-requests.ts';
import * as plans from './tables/plans.ts';
import * as pruning from './tables/pruning.ts';
import { addRequestKeys } from './tables/request-keys.ts';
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

/**
 * Sends the changes, with their events after `last`, and gives the new last position. What sends are made of goes first,
 * in one statement for each table; no other change can tell that it came early.
 */
export function applyChanges(db: Connection, changes: readonly Change[], at: number, last: number): number {
  const events: BusEvent[] = [];
  const placed: messages.PlacedMessage[] = [];
  const keys: RequestKeyRecord[] = [];
  const others: Exclude<Change, { type: 'add-message' | 'add-request-key' }>[] = [];
  for (const change of changes) {
    if ('event' in change && change.event) events.push(change.event);
    if (change.type === 'add-message') placed.push({ message: change.message, position: last + events.length });
    else if (change.type === 'add-request-key') keys.push(change.record);
    else others.push(change);
  }

  appendEvents(db, events, at, last);
  messages.addMessages(db, placed, at);
  addDeliveries(db, placed);
  amq.addOriginals(db, placed);
  addRequestKeys(db, keys, at);
  for (const change of others) {
    if (change.type === 'update-delivery') updateDelivery(db, change.delivery);
    else applyChange(TABLES, db, change, at);
  }
  return last + events.length;
}
