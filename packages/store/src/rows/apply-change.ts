import type { Change } from '../changes.ts';
import type { AgentRecord, ConnectionRecord, ProjectRecord } from '../records/agents.ts';
import type { CrossingRecord, LinkRecord } from '../records/amq.ts';
import type { ChangeReportKey, ChangeReportRecord } from '../records/change-reports.ts';
import type { HelperRequestRecord } from '../records/helper-requests.ts';
import type { PlanRecord } from '../records/plans.ts';
import type { CrewRecord } from '../records/crews.ts';
import type { Prunable, TombstoneRange } from '../records/pruning.ts';
import type { ReservationRecord } from '../records/reservations.ts';
import type { CascadeRecord, NoteKey, OfferRecord, TaskRecord, TaskStep } from '../records/tasks.ts';
import type { TokenRecord } from '../records/tokens.ts';
import type { ValueRecord } from '../records/values.ts';
import type { NoteRecord, VaultCommandRecord, VaultRecord } from '../records/vaults.ts';

/** The others are what mail is made of, which each engine batches in its own way. */
type PlainChange = Exclude<Change, { type: 'add-message' | 'add-request-key' | 'update-delivery' }>;

/** An engine's writes, on its own kind of connection. */
interface Tables<Db> {
  putAgent: (db: Db, agent: AgentRecord) => void;
  putProject: (db: Db, project: ProjectRecord) => void;
  bindConversation: (db: Db, conversation: string, alias: string) => void;
  unbindConversations: (db: Db, alias: string) => void;
  addOutsideSender: (db: Db, alias: string) => void;
  addConnection: (db: Db, connection: ConnectionRecord) => void;
  removeConnection: (db: Db, id: string) => void;
  clearExpiry: (db: Db, message: number) => void;
  addTask: (db: Db, task: TaskRecord) => void;
  putTask: (db: Db, task: TaskRecord) => void;
  setTaskOrder: (db: Db, task: number, after: readonly number[]) => void;
  putTaskBody: (db: Db, task: number, body: string) => void;
  addTaskStep: (db: Db, task: number, step: TaskStep) => void;
  putOffer: (db: Db, offer: OfferRecord) => void;
  removeOffer: (db: Db, target: string) => void;
  putCascade: (db: Db, cascade: CascadeRecord) => void;
  removeCascade: (db: Db, task: number) => void;
  putReservation: (db: Db, reservation: ReservationRecord) => void;
  removeReservation: (db: Db, reservation: ReservationRecord) => void;
  putPlan: (db: Db, plan: PlanRecord, context: string) => void;
  putChangeReport: (db: Db, report: ChangeReportRecord) => void;
  removeChangeReport: (db: Db, report: ChangeReportKey) => void;
  putValue: (db: Db, value: ValueRecord) => void;
  putVault: (db: Db, vault: VaultRecord) => void;
  putVaultCommand: (db: Db, command: VaultCommandRecord) => void;
  putNote: (db: Db, note: NoteRecord) => void;
  queueNoteStep: (db: Db, note: NoteKey, step: TaskStep) => void;
  dropNoteSteps: (db: Db, note: NoteKey, upTo: number) => void;
  putCrew: (db: Db, crew: CrewRecord) => void;
  putHelperRequest: (db: Db, request: HelperRequestRecord) => void;
  removeHelperRequest: (db: Db, id: string) => void;
  addToken: (db: Db, token: TokenRecord) => void;
  removeToken: (db: Db, hash: string) => void;
  revokeTokens: (db: Db, alias: string) => void;
  putLink: (db: Db, link: LinkRecord) => void;
  removeLink: (db: Db, root: string) => void;
  queueCrossing: (db: Db, crossing: CrossingRecord) => void;
  dropCrossing: (db: Db, number: number) => void;
  prune: (db: Db, what: Prunable, numbers: readonly number[], at: number) => void;
  pruneTombstones: (db: Db, range: TombstoneRange) => void;
  putMark: (db: Db, name: 'retentionAt', value: number) => void;
}

export function applyChange<Db>(tables: Tables<Db>, db: Db, change: PlainChange, at: number): void {
  switch (change.type) {
    case 'put-agent':
      tables.putAgent(db, change.agent);
      break;
    case 'put-project':
      tables.putProject(db, change.project);
      break;
    case 'bind-conversation':
      tables.bindConversation(db, change.conversation, change.alias);
      break;
    case 'unbind-conversations':
      tables.unbindConversations(db, change.alias);
      break;
    case 'add-outside-sender':
      tables.addOutsideSender(db, change.alias);
      break;
    case 'add-connection':
      tables.addConnection(db, change.connection);
      break;
    case 'remove-connection':
      tables.removeConnection(db, change.id);
      break;
    case 'clear-expiry':
      tables.clearExpiry(db, change.message);
      break;
    case 'put-task':
      // A new task with a number that is taken must fail, and never replace the task that has it.
      if (change.event?.type === 'task.created') tables.addTask(db, change.task);
      else tables.putTask(db, change.task);
      break;
    case 'set-task-order':
      tables.setTaskOrder(db, change.task, change.after);
      break;
    case 'put-task-body':
      tables.putTaskBody(db, change.task, change.body);
      break;
    case 'add-task-step':
      tables.addTaskStep(db, change.task, change.step);
      break;
    case 'put-offer':
      tables.putOffer(db, change.offer);
      break;
    case 'remove-offer':
      tables.removeOffer(db, change.target);
      break;
    case 'put-cascade':
      tables.putCascade(db, change.cascade);
      break;
    case 'remove-cascade':
      tables.removeCascade(db, change.task);
      break;
    case 'put-reservation':
      tables.putReservation(db, change.reservation);
      break;
    case 'remove-reservation':
      tables.removeReservation(db, change.reservation);
      break;
    case 'put-plan':
      tables.putPlan(db, change.plan, change.context);
      break;
    case 'put-change-report':
      tables.putChangeReport(db, change.report);
      break;
    case 'remove-change-report':
      tables.removeChangeReport(db, change.report);
      break;
    case 'put-value':
      tables.putValue(db, change.value);
      break;
    case 'put-vault':
      tables.putVault(db, change.vault);
      break;
    case 'put-vault-command':
      tables.putVaultCommand(db, change.command);
      break;
    case 'put-note':
      tables.putNote(db, change.note);
      break;
    case 'queue-note-step':
      tables.queueNoteStep(db, change.note, change.step);
      break;
    case 'drop-note-steps':
      tables.dropNoteSteps(db, change.note, change.upTo);
      break;
    case 'put-crew':
      tables.putCrew(db, change.crew);
      break;
    case 'add-token':
      tables.addToken(db, change.token);
      break;
    case 'remove-token':
      tables.removeToken(db, change.hash);
      break;
    case 'revoke-tokens':
      tables.revokeTokens(db, change.alias);
      break;
    case 'put-helper-request':
      tables.putHelperRequest(db, change.request);
      break;
    case 'remove-helper-request':
      tables.removeHelperRequest(db, change.id);
      break;
    case 'put-link':
      tables.putLink(db, change.link);
      break;
    case 'remove-link':
      tables.removeLink(db, change.root);
      break;
    case 'queue-crossing':
      tables.queueCrossing(db, change.crossing);
      break;
    case 'drop-crossing':
      tables.dropCrossing(db, change.number);
      break;
    case 'prune':
      tables.prune(db, change.what, change.numbers, at);
      break;
    case 'prune-tombstones':
      tables.pruneTombstones(db, change.range);
      break;
    case 'mark-retention':
      tables.putMark(db, 'retentionAt', change.at);
      break;
    default:
      change satisfies never;
  }
}
