import type { StoreReader } from '../store.ts';
import type { Connection } from './connection.ts';
import {
  findAgents,
  findConversation,
  findProject,
  isOutsideSender,
  listAgents,
  listConnections,
  listPeople,
  listProjects,
} from './tables/agents.ts';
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

/** Each read runs to its end without yielding to the one writer, which is what makes it consistent. Only a long scan yields. */
export function createReader(db: () => Connection): StoreReader {
  return {
    findAgents: async (aliases) => findAgents(db(), aliases),
    listAgents: async ({ includeDeparted }) => listAgents(db(), includeDeparted),
    countUnread: async (aliases) => aliases.map((alias) => countUnread(db(), alias)),
    readBacklog: async () => readBacklog(db()),
    findProject: async (by) => findProject(db(), by),
    listPeople: async () => listPeople(db()),
    listProjects: async () => listProjects(db()),
    findConversation: async (conversation) => findConversation(db(), conversation),
    isOutsideSender: async (alias) => isOutsideSender(db(), alias),
    listConnections: async (alias) => listConnections(db(), alias),
    findRequestKeys: async (keys) => findRequestKeys(db(), keys),
    matchMessages: async (reference, limit) => matchMessages(db(), reference, limit),
    readBody: async (message) => readBody(db(), message),
    listDeliveries: async (message) => listDeliveries(db(), message),
    findDeliveries: async (alias, messages) => findDeliveries(db(), alias, messages),
    readInbox: (query) => readInbox(db, query),
    listUnreadBySender: async (alias, after, limitEach) => listUnreadBySender(db(), alias, after, limitEach),
    readThread: (query) => readThread(db, query),
    listLapsed: async (since, limit) => listLapsed(db(), since, limit),
    listExpiring: async (limit) => listExpiring(db(), limit),
    lastTaskNumber: async () => tasks.lastTaskNumber(db()),
    findTasks: async (numbers) => tasks.findTasks(db(), numbers),
    readTaskDetail: async (task, maxSteps, maxNoteBytes) => tasks.readTaskDetail(db(), task, maxSteps, maxNoteBytes),
    nextReadyTask: async (targets) => tasks.nextReadyTask(db(), targets),
    listReadyTasks: async (target, limit) => tasks.listReadyTasks(db(), target, limit),
    listDependents: async (prerequisite, after, limit) => taskOrder.listDependents(db(), prerequisite, after, limit),
    listTasksAfter: async (task, options) => taskOrder.listTasksAfter(db(), task, options),
    countUnmet: async (numbers) => taskOrder.countUnmet(db(), numbers),
    listCascades: async () => taskOrder.listCascades(db()),
    findOffer: async (target) => offers.findOffer(db(), target),
    listTimedOffers: async (limit) => offers.listTimedOffers(db(), limit),
    listHeldTasks: async (holder) => tasks.listHeldTasks(db(), holder),
    listStrandedTasks: async (limit) => tasks.listStrandedTasks(db(), limit),
    listHolders: async () => tasks.listHolders(db()),
    listTasks: (query) => tasks.listTasks(db, query),
    listReservations: async (only) => listReservations(db(), only),
    findPlan: async (number) => findPlan(db(), number),
    listPlans: async (project) => listPlans(db(), project),
    listChangeReports: async (project) => listChangeReports(db(), project),
    findValue: async (project, key) => findValue(db(), project, key),
    listValues: async (project, after, limit) => listValues(db(), project, after, limit),
    findVault: async (name) => vaults.findVault(db(), name),
    listVaults: async () => vaults.listVaults(db()),
    lastVaultCommandNumber: async () => vaults.lastVaultCommandNumber(db()),
    findVaultCommand: async (number) => vaults.findVaultCommand(db(), number),
    listVaultCommands: async (after, limit) => vaults.listVaultCommands(db(), after, limit),
    listCommandsAwaiting: async (vault) => vaults.listCommandsAwaiting(db(), vault),
    findNote: async (note) => vaults.findNote(db(), note),
    listNotes: async (vault, after, limit) => vaults.listNotes(db(), vault, after, limit),
    listNoteSteps: async (note) => vaults.listNoteSteps(db(), note),
    listNotesBehind: async (vault) => vaults.listNotesBehind(db(), vault),
    findCrew: async (id) => findCrew(db(), id),
    listCrews: async (maxStopped) => listCrews(db(), maxStopped),
    findToken: async (hash) => findToken(db(), hash),
    listHelperRequests: async (person) => listHelperRequests(db(), person),
    listIssuedTokens: async () => listIssuedTokens(db()),
    findOriginal: async (message) => findOriginal(db(), message),
    listLinks: async () => listLinks(db()),
    listCrossings: async (root, after, limit) => listCrossings(db(), root, after, limit),
    countCrossings: async (root) => countCrossings(db(), root),
    surveyMessages: async (after, limit) => surveyMessages(db(), after, limit),
    surveyEvents: async (after, limit) => surveyEvents(db(), after, limit),
    lastTombstone: async (what, after, limit) => lastTombstone(db(), what, after, limit),
    countTombstones: async (range) => countTombstones(db(), range),
    wasPruned: async (id) => wasPruned(db(), id),
    readPruningMarks: async () => readPruningMarks(db()),
    readJournal: async (after, limit) => readJournal(db(), after, limit),
    lastPosition: async () => lastPosition(db()),
  };
}
