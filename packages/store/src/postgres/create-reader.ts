import type { StoreReader } from '../store.ts';
import type { Connection } from './connection.ts';
import * as agents from './tables/agents.ts';
import { countCrossings, findOriginal, listCrossings, listLinks } from './tables/amq.ts';
import { listChangeReports } from './tables/change-reports.ts';
import { findCrew, listCrews } from './tables/crews.ts';
import { countUnread, findDeliveries, listDeliveries, readBacklog } from './tables/deliveries.ts';
import { listHelperRequests } from './tables/helper-requests.ts';
import { listLapsed, listUnreadBySender, readInbox } from './tables/inbox.ts';
import { lastPosition, readJournal } from './tables/journal.ts';
import { listExpiring, matchMessages, readBody, readThread } from './tables/messages.ts';
import * as offers from './tables/offers.ts';
import { findPlan, listPlans } from './tables/plans.ts';
import {
  countTombstones,
  lastTombstone,
  readPruningMarks,
  surveyEvents,
  surveyMessages,
  wasPruned,
} from './tables/pruning.ts';
import { findRequestKeys } from './tables/request-keys.ts';
import { listReservations } from './tables/reservations.ts';
import * as taskOrder from './tables/task-order.ts';
import * as tasks from './tables/tasks.ts';
import { findToken, listIssuedTokens } from './tables/tokens.ts';
import { findValue, listValues } from './tables/values.ts';
import * as vaults from './tables/vaults.ts';

export type Borrow = <T>(read: (db: Connection) => Promise<T>) => Promise<T>;

/** Each read is a single statement, which is what makes it consistent. */
export function createReader(borrow: Borrow): StoreReader {
  const by =
    <Given extends unknown[], T>(read: (db: Connection, ...given: Given) => Promise<T>) =>
    (...given: Given): Promise<T> =>
      borrow((db) => read(db, ...given));

  return {
    findAgents: by(agents.findAgents),
    listAgents: by(agents.listAgents),
    countUnread: by(countUnread),
    readBacklog: by(readBacklog),
    findProject: by(agents.findProject),
    listPeople: by(agents.listPeople),
    listProjects: by(agents.listProjects),
    findConversation: by(agents.findConversation),
    isOutsideSender: by(agents.isOutsideSender),
    listConnections: by(agents.listConnections),
    findRequestKeys: by(findRequestKeys),
    matchMessages: by(matchMessages),
    readBody: by(readBody),
    listDeliveries: by(listDeliveries),
    findDeliveries: by(findDeliveries),
    readInbox: by(readInbox),
    listUnreadBySender: by(listUnreadBySender),
    readThread: by(readThread),
    listLapsed: by(listLapsed),
    listExpiring: by(listExpiring),
    lastTaskNumber: by(tasks.lastTaskNumber),
    findTasks: by(tasks.findTasks),
    readTaskDetail: by(tasks.readTaskDetail),
    nextReadyTask: by(tasks.nextReadyTask),
    listReadyTasks: by(tasks.listReadyTasks),
    listDependents: by(taskOrder.listDependents),
    listTasksAfter: by(taskOrder.listTasksAfter),
    countUnmet: by(taskOrder.countUnmet),
    listCascades: by(taskOrder.listCascades),
    findOffer: by(offers.findOffer),
    listTimedOffers: by(offers.listTimedOffers),
    listHeldTasks: by(tasks.listHeldTasks),
    listStrandedTasks: by(tasks.listStrandedTasks),
    listHolders: by(tasks.listHolders),
    listTasks: by(tasks.listTasks),
    listReservations: by(listReservations),
    findPlan: by(findPlan),
    listPlans: by(listPlans),
    listChangeReports: by(listChangeReports),
    findValue: by(findValue),
    listValues: by(listValues),
    findVault: by(vaults.findVault),
    listVaults: by(vaults.listVaults),
    lastVaultCommandNumber: by(vaults.lastVaultCommandNumber),
    findVaultCommand: by(vaults.findVaultCommand),
    listVaultCommands: by(vaults.listVaultCommands),
    listCommandsAwaiting: by(vaults.listCommandsAwaiting),
    findNote: by(vaults.findNote),
    listNotes: by(vaults.listNotes),
    listNoteSteps: by(vaults.listNoteSteps),
    listNotesBehind: by(vaults.listNotesBehind),
    findCrew: by(findCrew),
    listCrews: by(listCrews),
    findToken: by(findToken),
    listHelperRequests: by(listHelperRequests),
    listIssuedTokens: by(listIssuedTokens),
    findOriginal: by(findOriginal),
    listLinks: by(listLinks),
    listCrossings: by(listCrossings),
    countCrossings: by(countCrossings),
    surveyMessages: by(surveyMessages),
    surveyEvents: by(surveyEvents),
    lastTombstone: by(lastTombstone),
    countTombstones: by(countTombstones),
    wasPruned: by(wasPruned),
    readPruningMarks: by(readPruningMarks),
    readJournal: by(readJournal),
    lastPosition: by(lastPosition),
  };
}
