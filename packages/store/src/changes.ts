import type { BusEvent } from '@crewline/protocol';
import type { AgentRecord, ConnectionRecord, ProjectRecord } from './records/agents.ts';
import type { CrossingRecord, LinkRecord } from './records/amq.ts';
import type { ChangeReportKey, ChangeReportRecord } from './records/change-reports.ts';
import type { CrewRecord } from './records/crews.ts';
import type { HelperRequestRecord } from './records/helper-requests.ts';
import type { DeliveryRecord, NewMessage } from './records/mail.ts';
import type { PlanRecord } from './records/plans.ts';
import type { Prunable, TombstoneRange } from './records/pruning.ts';
import type { RequestKeyRecord } from './records/request-keys.ts';
import type { ReservationRecord } from './records/reservations.ts';
import type { CascadeRecord, NoteKey, OfferRecord, TaskRecord, TaskStep } from './records/tasks.ts';
import type { TokenRecord } from './records/tokens.ts';
import type { ValueRecord } from './records/values.ts';
import type { NoteRecord, VaultCommandRecord, VaultRecord } from './records/vaults.ts';

/** One write. Those that a follower can observe carry their event, so neither is ever stored without the other. */
export type Change =
  | { type: 'put-agent'; agent: AgentRecord; event: BusEvent | undefined }
  | { type: 'put-project'; project: ProjectRecord }
  | { type: 'bind-conversation'; conversation: string; alias: string }
  | { type: 'unbind-conversations'; alias: string }
  /** Somebody who sends without having joined. */
  | { type: 'add-outside-sender'; alias: string }
  | { type: 'add-connection'; connection: ConnectionRecord }
  | { type: 'remove-connection'; id: string }
  /** Also makes its deliveries, and schedules the expiry. */
  | { type: 'add-message'; message: NewMessage; event: BusEvent }
  /** A delivery that has become read, or has been withdrawn, is never unread again. */
  | { type: 'update-delivery'; delivery: DeliveryRecord; event: BusEvent }
  | { type: 'clear-expiry'; message: number }
  /** `before` is not stored. It is for the rules that follow up a batch's changes. */
  | { type: 'put-task'; task: TaskRecord; before?: TaskRecord; event: BusEvent | undefined }
  /** What `listDependents` goes by. It is apart from the task, which is put far more often than it is reordered. */
  | { type: 'set-task-order'; task: number; after: readonly number[] }
  | { type: 'put-task-body'; task: number; body: string }
  | { type: 'add-task-step'; task: number; step: TaskStep }
  | { type: 'put-plan'; plan: PlanRecord; context: string }
  | { type: 'put-offer'; offer: OfferRecord }
  | { type: 'remove-offer'; target: string }
  | { type: 'put-cascade'; cascade: CascadeRecord }
  | { type: 'remove-cascade'; task: number }
  /** A reservation is named by its project, holder and pattern. */
  | { type: 'put-reservation' | 'remove-reservation'; reservation: ReservationRecord; event: BusEvent | undefined }
  | { type: 'put-change-report'; report: ChangeReportRecord; event: BusEvent | undefined }
  | { type: 'remove-change-report'; report: ChangeReportKey; event: BusEvent | undefined }
  | { type: 'put-value'; value: ValueRecord; event: BusEvent }
  | { type: 'put-vault'; vault: VaultRecord; event: BusEvent | undefined }
  | { type: 'put-vault-command'; command: VaultCommandRecord; event: BusEvent | undefined }
  | { type: 'put-note'; note: NoteRecord }
  /** A step of a task that its note has yet to show. */
  | { type: 'queue-note-step'; note: NoteKey; step: TaskStep }
  | { type: 'drop-note-steps'; note: NoteKey; upTo: number }
  | { type: 'put-crew'; crew: CrewRecord; event: BusEvent | undefined }
  | { type: 'add-token'; token: TokenRecord; event?: BusEvent }
  | { type: 'remove-token'; hash: string; event: BusEvent | undefined }
  | { type: 'revoke-tokens'; alias: string }
  | { type: 'put-helper-request'; request: HelperRequestRecord; event: BusEvent | undefined }
  | { type: 'remove-helper-request'; id: string }
  | { type: 'put-link'; link: LinkRecord; event: BusEvent | undefined }
  /** With its crossings. */
  | { type: 'remove-link'; root: string; event: BusEvent }
  | { type: 'queue-crossing'; crossing: CrossingRecord }
  | { type: 'drop-crossing'; number: number }
  /**
   * A task goes with its body, steps and order. A message, which must not be pending, goes with its deliveries,
   * original and event, and leaves its id. The caller keeps the newest of each kind, so that no number comes twice.
   */
  | { type: 'prune'; what: Prunable; numbers: readonly number[] }
  | { type: 'prune-tombstones'; range: TombstoneRange }
  | { type: 'mark-retention'; at: number }
  | { type: 'add-request-key'; record: RequestKeyRecord };
