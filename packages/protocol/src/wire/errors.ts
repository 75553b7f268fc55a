const FAILED = { exitCode: 1, status: 500 };
const UNAVAILABLE = { exitCode: 1, status: 503 };
const INVALID = { exitCode: 2, status: 400 };
const NOT_FOUND = { exitCode: 3, status: 404 };
const TIMED_OUT = { exitCode: 4, status: 408 };
const FORBIDDEN = { exitCode: 5, status: 403 };
const CONFLICT = { exitCode: 5, status: 409 };

/** Every error code, with how it ends a command and an HTTP request. Its comment is its line in the manual. */
const OUTCOMES = {
  /** Crewline hit a bug. Please report it. */
  internal_error: FAILED,
  /** The command's output could not be written, so no mail was marked read. */
  output_failed: FAILED,
  /** The task that was waited for ended without being completed. Its history says why. */
  task_not_completed: FAILED,
  /** tmux could not type into the agent's pane. */
  tmux_failed: FAILED,
  /** git could not be run, or failed. */
  git_failed: FAILED,
  /** A snapshot could not be taken or restored. The message says what was changed, if anything. */
  snapshot_failed: FAILED,
  /** A test notification did not reach one of its destinations. */
  notification_failed: FAILED,
  /** A member of the crew died, or the crew ended before its work did. */
  crew_failed: FAILED,
  /** The crew was stopped before its work was done. */
  interrupted: FAILED,
  /** The home, or a file in it, cannot be written. */
  home_unwritable: FAILED,
  /** A file or folder that the command has to write cannot be written. */
  file_unwritable: FAILED,
  /** The database is damaged, or belongs to another program. It is left as it is. */
  database_damaged: FAILED,
  /** A newer Crewline wrote the database. Upgrade this one. */
  database_too_new: FAILED,
  /** The database could not be read or written. The message gives the cause. */
  storage_failed: FAILED,
  /** The database's disk is full. */
  storage_full: { ...FAILED, status: 507 },
  /** The database does not answer. Repeat a write under the same key, since it may have been stored. */
  storage_unavailable: UNAVAILABLE,
  /** The daemon cannot listen on its TCP address. */
  listen_failed: FAILED,
  /** The caller is over a limit on calls or connections. `Retry-After` says how long to wait. */
  rate_limited: { ...FAILED, status: 429 },
  /** No daemon is listening, and this client does not start one. */
  daemon_not_running: UNAVAILABLE,
  /** The daemon did not start. Its log says why. */
  daemon_start_failed: UNAVAILABLE,
  /** The daemon is stopping. Try again in a moment. */
  daemon_stopping: UNAVAILABLE,
  /** The connection to the daemon failed. */
  daemon_unreachable: UNAVAILABLE,
  /** The daemon did not answer in time. */
  daemon_unresponsive: UNAVAILABLE,
  /** The daemon is too old for this client. */
  daemon_outdated: { ...UNAVAILABLE, status: 426 },
  /** This client is too old for the daemon. */
  client_outdated: { ...FAILED, status: 426 },
  /** A sandbox keeps this caller from the daemon, or hides which conversation it is in. */
  sandbox_denied: UNAVAILABLE,
  /** The coding agent keeps the variables that choose the bus from this caller. */
  variables_removed: UNAVAILABLE,

  /** The command line is wrong: an unknown flag, a missing argument, or flags that exclude each other. */
  bad_usage: INVALID,
  /** A field is missing, unknown or wrong. The message names it. */
  invalid_input: INVALID,
  /** Text is not valid UTF-8. */
  invalid_encoding: INVALID,
  /** A duration is out of range, or not of a form such as `10m` or `2h`. */
  invalid_duration: INVALID,
  /** No message kind has that name. */
  invalid_kind: INVALID,
  /** A priority is not `urgent`, `normal` or `low`. */
  invalid_priority: INVALID,
  /** An alias breaks the rules for names. */
  invalid_alias: INVALID,
  /** A vault's name breaks the rules for names. */
  invalid_vault_name: INVALID,
  /** A folder is missing, or cannot be used for this. */
  invalid_folder: INVALID,
  /** A capsule cannot be packed. The message gives the reason. */
  invalid_capsule: INVALID,
  /** The file cannot be read as a plan, or is over a limit. */
  invalid_plan: INVALID,
  /** The file is not a backup that can be restored. Nothing was restored. */
  invalid_backup: INVALID,
  /** The roster's capsules cannot be pinned in a lock, as when it names two versions of one. */
  invalid_lock: INVALID,
  /** A message file cannot be parsed, or cannot be sent as it stands. */
  invalid_message: INVALID,
  /** The folder cannot be used as an AMQ root for this. */
  invalid_root: INVALID,
  /** A source role's name is not of a form such as `decisions.ledger`. */
  invalid_role: INVALID,
  /** A source is malformed, or its path cannot be used. */
  invalid_source: INVALID,
  /** `CREWLINE_HOME` is a relative path. */
  invalid_home: INVALID,
  /** A setting is wrong or missing, or its file cannot be read or parsed. */
  invalid_config: INVALID,
  /** Crewline knows no harness of that name. */
  unknown_harness: INVALID,
  /** A harness's own settings file cannot be edited safely. It is left as it is. */
  invalid_harness_config: INVALID,
  /** The command has to ask first, and has no terminal to ask on. */
  confirmation_needed: INVALID,
  /** The home's path is too long for a socket. Set `CREWLINE_HOME` to a shorter one. */
  home_too_long: INVALID,
  /** A path or glob cannot be reserved as it is written. */
  invalid_pattern: INVALID,
  /** The folder or path is outside the caller's project, or outside any git worktree. */
  outside_project: INVALID,
  /** The message has no text. */
  blank_body: INVALID,
  /** The targets come to more recipients than one message takes. */
  too_many_recipients: INVALID,
  /** A file or folder does not exist on this machine. */
  file_not_found: INVALID,
  /** A file cannot be read. */
  file_unreadable: INVALID,
  /** The message is over 10 MiB, header included. Put the content in a file, and send its path. */
  message_too_large: { ...INVALID, status: 413 },

  /** No agent has that alias or label. */
  unknown_target: NOT_FOUND,
  /** The target fits several agents. Name one of the candidates. */
  ambiguous_target: NOT_FOUND,
  /** That label is in another project only. Write `PROJECT:LABEL`, or the alias. */
  other_project: NOT_FOUND,
  /** The group holds nobody but the sender. */
  empty_group: NOT_FOUND,
  /** No project has that name, or the call needs a project and has none. */
  unknown_project: NOT_FOUND,
  /** Several buses have a project of that name. Name one with `--bus`. */
  ambiguous_project: NOT_FOUND,
  /** No message has that id. */
  unknown_message: NOT_FOUND,
  /** Several messages fit that part of an id. Give more of it. */
  ambiguous_message: NOT_FOUND,
  /** No thread or message that the caller can see has that name. */
  unknown_thread: NOT_FOUND,
  /** No task has that id. */
  unknown_task: NOT_FOUND,
  /** No task is ready for the caller to claim. */
  no_ready_task: NOT_FOUND,
  /** Nothing is reserved under that spelling, so nothing was released. */
  unknown_reservation: NOT_FOUND,
  /** The task has no code that this repository could show. */
  no_diff: NOT_FOUND,
  /** No snapshot has that id, or it does not hold that path. */
  unknown_snapshot: NOT_FOUND,
  /** The project has no value with that key. */
  unknown_value: NOT_FOUND,
  /** No vault has that name. */
  unknown_vault: NOT_FOUND,
  /** No note in the vaults that were asked has that identifier. */
  unknown_note: NOT_FOUND,
  /** No vault command has that id. */
  unknown_command: NOT_FOUND,
  /** No crew has that id, or none was started in this folder. */
  unknown_crew: NOT_FOUND,
  /** Several crews are up here. Name one. */
  ambiguous_crew: NOT_FOUND,
  /** The crew has no member of that name. */
  unknown_member: NOT_FOUND,
  /** That source role has no confirmed source. */
  unknown_role: NOT_FOUND,
  /** That AMQ root is not linked. */
  unknown_link: NOT_FOUND,
  /** No AMQ root was found, or the folder is not one. */
  unknown_root: NOT_FOUND,
  /** No token has that id, or the call came with no token that the operator issued. */
  unknown_token: NOT_FOUND,
  /** No browser that the caller may sign out has that id. */
  unknown_device: NOT_FOUND,
  /** There is no login for that address. */
  unknown_login: NOT_FOUND,
  /** The source ladder found no source for a role. */
  source_unresolved: NOT_FOUND,
  /** The daemon has no such route. `/openapi.json` lists them. */
  unknown_route: NOT_FOUND,
  /** None of your agents has that prompt open. It may have been answered. */
  unknown_prompt: NOT_FOUND,
  /** Set-up found no coding agent on this machine. */
  no_harness_found: NOT_FOUND,
  /** The caller's alias has not joined, or has left. */
  not_joined: NOT_FOUND,
  /** The message, or that part of the journal, has been pruned. */
  pruned: { ...NOT_FOUND, status: 410 },

  /** What was waited for did not happen in time. */
  timed_out: TIMED_OUT,
  /** The turn that made a waiting call ended first, so the call took nothing. */
  turn_ended: TIMED_OUT,
  /** The message expired before its recipients got as far as was waited for. */
  lapsed: TIMED_OUT,
  /** The vault command stays queued. Do not submit it again: its outcome comes by mail. */
  command_queued: TIMED_OUT,

  /** The token is mistyped, revoked or expired, or its crew has stopped. */
  invalid_token: { ...FORBIDDEN, status: 401 },
  /** The alias is reserved, or a person is doing what only an agent can. */
  reserved_alias: FORBIDDEN,
  /** The message, task or project is not the caller's to see. */
  not_visible: FORBIDDEN,
  /** Only the operator may do that. */
  operator_only: FORBIDDEN,
  /** The command has the variables of a coding agent's conversation that it does not run in. */
  inherited_variables: FORBIDDEN,
  /** Inside a conversation, `--as` names somebody other than that conversation's agent. */
  not_own_agent: FORBIDDEN,
  /** The call needs a token, or one of another kind. */
  token_required: { ...FORBIDDEN, status: 401 },
  /** The token does not cover that operation, agent or project. */
  beyond_token: FORBIDDEN,
  /** The call came from a web page other than the station, or to an address at which that is not served. */
  cross_origin: FORBIDDEN,
  /** A crew's roster does not allow that call. */
  forbidden_call: FORBIDDEN,
  /** The message names a sender that the caller cannot speak as. */
  not_the_sender: FORBIDDEN,
  /** An AMQ handle clashes with an alias on the bus. Give it another with `--map`. */
  handle_taken: CONFLICT,
  /** The bus has a message with that id, and other content or recipients. */
  id_taken: CONFLICT,
  /** The crew member has as many tasks as its lifecycle holds. */
  member_full: CONFLICT,
  /** The crew member has ended, so it would never do the task. */
  member_gone: CONFLICT,
  /** The roster was not admitted. The message gives the reasons. */
  roster_refused: CONFLICT,
  /** The crew cannot be started on this machine. The message gives the cause. */
  cannot_start: CONFLICT,
  /** A file is in the way. It is left as it is. */
  file_exists: CONFLICT,
  /** The database to copy into already holds a bus. */
  database_not_empty: CONFLICT,
  /** This home's bus is in PostgreSQL already. */
  already_migrated: CONFLICT,
  /** The agent cannot be nudged now, or not from this machine. */
  cannot_nudge: CONFLICT,
  /** The prompt has an answer already, takes another kind of answer, or can be answered only in its terminal. */
  cannot_answer: CONFLICT,
  /** The caller did not get that message, and so cannot acknowledge or answer it. */
  not_a_recipient: FORBIDDEN,
  /** The message's sender has no inbox for a reply. */
  unanswerable: CONFLICT,
  /** The alias belongs to a running process, a person or a sender. */
  alias_held: CONFLICT,
  /** This conversation has joined under another alias. */
  already_joined: CONFLICT,
  /** The idempotency key was already used with other content. Nothing was stored. */
  key_conflict: CONFLICT,
  /** The task's status does not allow that, or the caller may not do it. */
  task_refused: CONFLICT,
  /** The task comes after others that are not completed. */
  task_not_ready: CONFLICT,
  /** That order of tasks would make a cycle. */
  task_cycle: CONFLICT,
  /** A plan with mostly the same items was imported under another name. */
  similar_plan: CONFLICT,
  /** Another agent has reserved one of those files. */
  reserved: CONFLICT,
  /** That agent was not started by `spawn` or `run`, so Crewline cannot stop it. */
  not_spawned: CONFLICT,
  /** The helper that `crewline web` leaves on the person's machine is not running, or does not answer. */
  no_helper: CONFLICT,
  /** Another `run` is at work in this repository. */
  already_running: CONFLICT,
  /** Another agent has uncommitted changes in a file that a restore would replace. */
  changed_by_other: CONFLICT,
  /** The value is not at the revision that was given. Get it again, and decide anew. */
  revision_conflict: CONFLICT,
  /** The vault's name or folder is in use, or another controller serves it. */
  vault_taken: CONFLICT,
  /** Another login already claims that project, or another project has that name or key. */
  project_taken: CONFLICT,
  /** The vault refused the command, and says why. */
  note_refused: CONFLICT,
  /** A file changed after set-up had read it, and was not overwritten. Run set-up again. */
  file_changed: CONFLICT,
  /** The answer to the command's question was no. */
  declined: CONFLICT,
  /** A daemon, a restore or a migration holds the home. */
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
