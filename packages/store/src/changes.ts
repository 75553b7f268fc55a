import type { BusEvent } from '@crewline/protocol';
import type {
  AgentRecord,
  ConnectionRecord,
  DeliveryRecord,
  NewMessage,
  ProjectRecord,
  RequestKeyRecord,
} from './records.ts';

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
  /** Also gives each recipient an unread delivery, and schedules the expiry. */
  | { type: 'add-message'; message: NewMessage; event: BusEvent }
  /** A delivery that has become read stays read. */
  | { type: 'update-delivery'; delivery: DeliveryRecord; event: BusEvent }
  | { type: 'clear-expiry'; message: number }
  | { type: 'add-request-key'; record: RequestKeyRecord };
