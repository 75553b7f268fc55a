// The entry that loads no zod, so that a command which only calls the daemon starts quickly.
export type { Bus, CallName, CallOptions, Input, OperationName, Output, StreamName } from './bus.ts';
export type { Activity, Agent, Presence, Stall, StallReason } from './schemas/agent.ts';
export type { AmqCopy, AmqLink, Crossing, SeenHandle } from './schemas/amq.ts';
export type { ChangeConflict, FileChange } from './schemas/changes.ts';
export type { Failure, Moment, Notice, Pane, Place, StartSource } from './schemas/conversation.ts';
export type { Crew, CrewMember } from './schemas/crew.ts';
export type { Delivery, DeliveryState, WakeOutlook } from './schemas/delivery.ts';
export type { Device } from './schemas/device.ts';
export type { HelperAnswer, HelperRequest } from './schemas/helper.ts';
export type { BusEvent, JournalEntry } from './schemas/event.ts';
export type { Message, MessageSummary } from './schemas/message.ts';
export type { Need } from './schemas/need.ts';
export type { Asked, Prompt, PromptAnswer, PromptOutcome } from './schemas/prompt.ts';
export type { Page } from './schemas/page.ts';
export type { EditConflict, Reservation, SharedValue } from './schemas/sharing.ts';
export type { Landed, LandingObstacle, TaskGit, Task, TaskSummary } from './schemas/task.ts';
export type { Token, TokenKind } from './schemas/token.ts';
export type { RecipientTrace, Resolution, TraceStep, UnreadCause } from './schemas/trace.ts';
export {
  FINAL_STATUSES,
  HELD_STATUSES,
  isFinalStatus,
  isSubmittedStatus,
  SUBMITTED_STATUSES,
  TASK_STATUSES,
  type TaskStatus,
} from './wire/task-statuses.ts';
export type {
  CommandStanding,
  NoteDue,
  NoteLink,
  NoteReport,
  NoteState,
  Vault,
  VaultHealth,
  VaultPlace,
  VaultState,
  WriteIntent,
} from './schemas/vault.ts';
export { ownsCommand } from './wire/owns-command.ts';
export type { VaultCommand, VaultOperation } from './schemas/vault-command.ts';
export { isTerminalNoteStatus, NOTE_STATUSES, type NoteStatus } from './wire/note-statuses.ts';
export {
  callerFromHeaders,
  callerToHeaders,
  LOCAL_TOKEN_PREFIX,
  MAX_PROJECT_KEYS,
  type Caller,
  type ProjectIdentity,
  type ShellOrigin,
} from './wire/caller.ts';
export { CONFLICT_WORDS } from './wire/conflict-words.ts';
export { decodeText, textOrUndefined } from './wire/decode-text.ts';
export { inheritedVariables, wayOutOf } from './wire/inherited-variables.ts';
export { parseDuration } from './wire/duration.ts';
export { BusError, isBusError, toBusError, type ErrorBody, type ErrorCode } from './wire/errors.ts';
export { LANDING_REASONS, describeNeed, describeStall, stallRemedy, STALL_CAUSES } from './wire/status-words.ts';
export { isEvent, type EventFamily, type EventOf } from './wire/event-family.ts';
export { HEADERS } from './wire/headers.ts';
export {
  DEFAULT_LEASE,
  DEFAULT_TASK_DIR,
  DEFAULT_TTL,
  DEFAULT_VAULT_WAIT_SECONDS,
  LIMITS,
  messageTooLarge,
} from './wire/limits.ts';
export { RUN_REVIEWERS, RUN_WORKERS, BUS_SENDER, OPERATOR, quote } from './wire/names.ts';
export { isHuman, RELATIONS, relationsOf, relationTo, type Relation, type Relations } from './wire/relations.ts';
export { needAddress, SIGN_IN_ADDRESS } from './wire/page-addresses.ts';
export { parseJson } from './wire/parse-json.ts';
export { API_REVISION, OLDEST_SERVED_REVISION } from './wire/revision.ts';
export {
  ACCESS_LEVELS,
  DAEMON_PATH,
  isStream,
  NO_DAEMON,
  pathParameters,
  routes,
  waitSecondsOf,
  type DaemonStatus,
  type Route,
} from './wire/routes.ts';
