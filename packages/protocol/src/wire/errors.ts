const FAILED = { exitCode: 1, status: 500 };
const UNAVAILABLE = { exitCode: 1, status: 503 };
const INVALID = { exitCode: 2, status: 400 };
const NOT_FOUND = { exitCode: 3, status: 404 };
const TIMED_OUT = { exitCode: 4, status: 408 };
const FORBIDDEN = { exitCode: 5, status: 403 };
const CONFLICT = { exitCode: 5, status: 409 };

/** Every error code, with how it ends a command and an HTTP request. */
const OUTCOMES = {
  internal_error: FAILED,
  output_failed: FAILED,
  task_not_completed: FAILED,
  tmux_failed: FAILED,
  git_failed: FAILED,
  crew_failed: FAILED,
  interrupted: FAILED,
  home_unwritable: FAILED,
  file_unwritable: FAILED,
  database_damaged: FAILED,
  database_too_new: FAILED,
  storage_failed: FAILED,
  storage_full: { ...FAILED, status: 507 },
  storage_unavailable: UNAVAILABLE,
  listen_failed: FAILED,
  rate_limited: { ...FAILED, status: 429 },
  daemon_not_running: UNAVAILABLE,
  daemon_start_failed: UNAVAILABLE,
  daemon_stopping: UNAVAILABLE,
  daemon_unreachable: UNAVAILABLE,
  daemon_unresponsive: UNAVAILABLE,
  daemon_outdated: { ...UNAVAILABLE, status: 426 },
  client_outdated: { ...FAILED, status: 426 },
  sandbox_denied: UNAVAILABLE,

  bad_usage: INVALID,
  invalid_input: INVALID,
  invalid_encoding: INVALID,
  invalid_duration: INVALID,
  invalid_kind: INVALID,
  invalid_priority: INVALID,
  invalid_alias: INVALID,
  invalid_vault_name: INVALID,
  invalid_folder: INVALID,
  invalid_capsule: INVALID,
  invalid_backup: INVALID,
  invalid_lock: INVALID,
  invalid_message: INVALID,
  invalid_root: INVALID,
  invalid_role: INVALID,
  invalid_source: INVALID,
  invalid_home: INVALID,
  invalid_config: INVALID,
  unknown_harness: INVALID,
  invalid_harness_config: INVALID,
  confirmation_needed: INVALID,
  home_too_long: INVALID,
  invalid_pattern: INVALID,
  outside_project: INVALID,
  blank_body: INVALID,
  too_many_recipients: INVALID,
  file_not_found: INVALID,
  file_unreadable: INVALID,
  message_too_large: { ...INVALID, status: 413 },

  unknown_target: NOT_FOUND,
  ambiguous_target: NOT_FOUND,
  other_project: NOT_FOUND,
  empty_group: NOT_FOUND,
  unknown_project: NOT_FOUND,
  unknown_message: NOT_FOUND,
  ambiguous_message: NOT_FOUND,
  unknown_thread: NOT_FOUND,
  unknown_task: NOT_FOUND,
  no_ready_task: NOT_FOUND,
  unknown_reservation: NOT_FOUND,
  unknown_value: NOT_FOUND,
  unknown_vault: NOT_FOUND,
  unknown_note: NOT_FOUND,
  unknown_command: NOT_FOUND,
  unknown_crew: NOT_FOUND,
  ambiguous_crew: NOT_FOUND,
  unknown_member: NOT_FOUND,
  unknown_role: NOT_FOUND,
  unknown_link: NOT_FOUND,
  unknown_root: NOT_FOUND,
  unknown_token: NOT_FOUND,
  unknown_login: NOT_FOUND,
  source_unresolved: NOT_FOUND,
  unknown_route: NOT_FOUND,
  no_harness_found: NOT_FOUND,
  not_joined: NOT_FOUND,
  pruned: { ...NOT_FOUND, status: 410 },

  timed_out: TIMED_OUT,
  lapsed: TIMED_OUT,
  command_queued: TIMED_OUT,

  invalid_token: { ...FORBIDDEN, status: 401 },
  reserved_alias: FORBIDDEN,
  not_visible: FORBIDDEN,
  operator_only: FORBIDDEN,
  token_required: { ...FORBIDDEN, status: 401 },
  beyond_token: FORBIDDEN,
  cross_origin: FORBIDDEN,
  forbidden_call: FORBIDDEN,
  not_the_sender: FORBIDDEN,
  handle_taken: CONFLICT,
  id_taken: CONFLICT,
  member_full: CONFLICT,
  member_gone: CONFLICT,
  roster_refused: CONFLICT,
  cannot_start: CONFLICT,
  file_exists: CONFLICT,
  database_not_empty: CONFLICT,
  already_migrated: CONFLICT,
  cannot_nudge: CONFLICT,
  not_a_recipient: FORBIDDEN,
  unanswerable: CONFLICT,
  alias_held: CONFLICT,
  already_joined: CONFLICT,
  key_conflict: CONFLICT,
  task_refused: CONFLICT,
  task_not_ready: CONFLICT,
  task_cycle: CONFLICT,
  reserved: CONFLICT,
  revision_conflict: CONFLICT,
  vault_taken: CONFLICT,
  project_taken: CONFLICT,
  note_refused: CONFLICT,
  file_changed: CONFLICT,
  declined: CONFLICT,
  daemon_already_running: CONFLICT,
} as const;

export type ErrorCode = keyof typeof OUTCOMES;

export interface ErrorBody {
  error: { code: ErrorCode; message: string; details: Record<string, unknown> };
}

/** A failure that Crewline can name. Its message gives the cause and the next step. */
export class BusError extends Error {
  override readonly name = 'BusError';
  readonly code: ErrorCode;
  readonly details: Record<string, unknown>;

  constructor(code: ErrorCode, message: string, details: Record<string, unknown> = {}, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.details = details;
  }

  static fromJSON({ error }: ErrorBody): BusError {
    return new BusError(error.code, error.message, error.details);
  }

  get exitCode(): number {
    return this.#outcome.exitCode;
  }

  get httpStatus(): number {
    return this.#outcome.status;
  }

  get #outcome(): { exitCode: number; status: number } {
    // A newer daemon may answer with a code that this version has never heard of.
    return Object.hasOwn(OUTCOMES, this.code) ? OUTCOMES[this.code] : FAILED;
  }

  toJSON(): ErrorBody {
    return { error: { code: this.code, message: this.message, details: this.details } };
  }
}

/** Goes by name, not by class, since each bundle of the CLI has its own copy of the class. */
export function isBusError(error: unknown, ...codes: ErrorCode[]): error is BusError {
  if (!(error instanceof Error) || error.name !== 'BusError') return false;
  return codes.length === 0 || codes.some((code) => 'code' in error && error.code === code);
}

/** The packages below this one throw errors of their own that carry one of these codes. Any other error is a bug. */
export function toBusError(error: unknown): BusError {
  if (isBusError(error)) return error;
  const cause = error instanceof Error ? error.message : String(error);
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  if (Object.hasOwn(OUTCOMES, code)) return new BusError(code as ErrorCode, cause, {}, { cause: error });
  return new BusError('internal_error', `Crewline hit a bug: ${cause}. Please report it.`, {}, { cause: error });
}
