import { MAX_MESSAGE_SIZE } from '@crewline/format/limits';
import { BusError } from './errors.ts';

export const LIMITS = {
  /** A message's file form: header and body. */
  messageBytes: MAX_MESSAGE_SIZE,
  /** JSON spends up to six bytes on one byte of a body. */
  requestBytes: 6 * MAX_MESSAGE_SIZE + 1024 * 1024,
  /** In one request, or other JSON from outside. */
  jsonValues: 200_000,
  jsonDepth: 500,
  /** A list carries a body up to this size, and only a preview of a longer one. */
  listedBodyBytes: 4096,
  /** The whole bodies in one answer. */
  pageBytes: 32 * 1024 * 1024,
  /** The headers and listed bodies in one page of mail. A page that would have more is shorter than its limit. */
  listedBytes: 8 * 1024 * 1024,
  /** The large answers that one daemon is sending at a time. */
  bytesInFlight: 64 * 1024 * 1024,
  /** A page, unless the caller gives a limit. */
  pageSize: 100,
  largestPage: 1000,
  recipients: 1000,
  aliasLength: 64,
  nameLength: 200,
  subjectLength: 1000,
  labels: 100,
  refs: 100,
  contextBytes: 64 * 1024,
  contextDepth: 32,
  queryLength: 1000,
  /** A task's body, or one note. */
  taskTextLength: 256 * 1024,
  /** As much of a diff as a reviewer's mail holds. */
  diffLength: 64 * 1024,
  /** As much of a result as each task that comes after it is given. */
  resultLength: 2000,
  /** The uncommitted files that a completion names. */
  uncommittedNamed: 20,
  /** How often a task goes back to its author. The next time it goes to the person. */
  reworks: 3,
  /** A usage limit that ends sooner than this is waited out, and its task is not handed over. */
  longLimitMs: 10 * 60_000,
  /** The notes in the history that comes with a task. Earlier ones are in its thread. */
  historyBytes: 2 * 1024 * 1024,
  prerequisites: 1000,
  /** One import is one transaction, so these bound how long other writes wait for it. */
  planItems: 1000,
  planPrerequisites: 10_000,
  planBytes: 1024 * 1024,
  pathLength: 4096,
  patternsAtOnce: 100,
  reservationsEach: 500,
  /** The steps of comparing one request's patterns with those that others hold. Two patterns take the product of their sizes. */
  matchingSteps: 100_000_000,
  /** How many reservations are named for one path that is to be edited. */
  conflictsEach: 10,
  /** The same for a refusal to reserve. */
  conflictsListed: 500,
  /** The changes in one machine's report of a project. The paths of its conflicts have the same limit. */
  changesReported: 1000,
  worktreesReported: 100,
  /** The notices that one such report asks for. */
  changeNotices: 100,
  /** A prompt's text. A longer one is cut, and can then only be denied from elsewhere. */
  promptLength: 16_000,
  /** As much of a diff as a browser is given. */
  helperAnswerLength: 2 * 1024 * 1024,
  signInLinkMs: 5 * 60_000,
  lastWordsLength: 500,
  valueLength: 4096,
  noteBytes: 4 * 1024 * 1024,
  /** How many of a vault's problem notes are listed. */
  noteProblems: 100,
  /** In a crew that runs. A larger roster can still be checked. */
  crewMembers: 100,
  /** How many events a trace reads, unless the caller gives a depth. */
  traceDepth: 50_000,
  deepestTrace: 1_000_000,
  amqHandles: 10_000,
  /** Pruning leaves an idempotency key for at least this long. */
  keyLifeMs: 7 * 24 * 60 * 60 * 1000,
  waitSeconds: 24 * 60 * 60,
  durationMs: 365 * 24 * 60 * 60 * 1000,
} as const;

/** How long a claim, and a reservation, outlast a holder that is away and silent. */
export const DEFAULT_LEASE = '30m';
export const DEFAULT_TTL = '1h';

export const DEFAULT_TASK_DIR = 'tasks';
/** How long a call waits for a vault that runs. It is less than a client's timeout. */
export const DEFAULT_VAULT_WAIT_SECONDS = 10;

export function messageTooLarge(): BusError {
  return new BusError(
    'message_too_large',
    `The message is over the limit of 10 MiB (${LIMITS.messageBytes} bytes, header included). Put the text in a file and send its path.`,
    { limit: LIMITS.messageBytes },
  );
}
