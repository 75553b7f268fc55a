/** The least powerful kind of token that may call an operation. Each kind may call all that those before it may. */
export const ACCESS_LEVELS = ['sender', 'agent', 'person', 'operator'] as const;

export interface Route {
  /** GET and DELETE carry their input in the query; the others in a JSON body. `:name` is a field of the input. */
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  access: (typeof ACCESS_LEVELS)[number];
  /**
   * How a write may be repeated once its outcome is unknown. `same-key` means that a fresh call would make a second
   * copy, so the client's error names the idempotency key to repeat it with.
   */
  retry?: 'safe' | 'same-key';
  /** It is a long poll: the field `wait` of its input says for how many seconds the request may be held. */
  waits?: true;
  /** How long a client waits for the answer, where the default is too short. */
  timeoutMs?: number;
  /** Its work is given up when the caller hangs up. That is always so for a stream or a long poll. */
  abortsOnHangUp?: true;
  /** The answer is a stream of server-sent events. */
  stream?: true;
  /** Gives the fields of a stream's input that change on a new connection, from the last item that was received. */
  resume?: (last: never) => Record<string, unknown>;
  /** The stream ends by itself, with no error, when its caller's membership of a crew does. */
  endsWithMember?: true;
  /** A browser that has signed in may call it. With `link`, only the code of a sign-in link may. */
  device?: true | 'link';
  /** Only Crewline's own processes call it, and it may change in any release. */
  internal?: true;
}

/** Every write must say how it is retried, and every stream how it resumes. */
type Row = Route & ({ method: 'GET'; stream?: never } | RouteWith<'retry'> | RouteWith<'stream' | 'resume'>);
type RouteWith<Field extends keyof Route> = Required<Pick<Route, Field>>;

/** A search first waits for the index, which may be rebuilding. */
const SEARCH_TIMEOUT_MS = 300_000;

/** Pruning goes through all the mail. */
const PRUNE_TIMEOUT_MS = 3_600_000;

type Fields = Record<string, unknown>;

const unchanged = (): Fields => ({});
const afterLastEvent = ({ position }: { position: number }): Fields => ({ after: position });
const asSameAgent = ({ agent }: { agent: { alias: string } }): Fields => ({ alias: agent.alias });
/** With its place, a controller would bring back a vault that was removed while it was disconnected. */
const withoutPlace = (): Fields => ({ place: undefined });

/** Each operation's route and policy. Its schemas stand under the same name in `operations`. */
// prettier-ignore
export const routes = {
  join: { method: 'POST', path: '/v1/agents', access: 'agent', retry: 'safe' },
  attach: { method: 'POST', path: '/v1/attachments', access: 'agent', stream: true, resume: asSameAgent, endsWithMember: true },
  runAgent: { method: 'POST', path: '/v1/runners', access: 'person', stream: true, resume: asSameAgent, internal: true },
  stopAgent: { method: 'POST', path: '/v1/stops', access: 'person', retry: 'safe', waits: true, device: true },
  agents: { method: 'GET', path: '/v1/agents', access: 'agent', device: true },
  whoami: { method: 'GET', path: '/v1/me', access: 'agent', device: true },
  label: { method: 'PATCH', path: '/v1/me', access: 'agent', retry: 'safe' },
  leave: { method: 'DELETE', path: '/v1/me', access: 'agent', retry: 'safe' },
  resolve: { method: 'GET', path: '/v1/resolution', access: 'agent', device: true },

  projects: { method: 'GET', path: '/v1/projects', access: 'agent', device: true },
  addProject: { method: 'POST', path: '/v1/projects', access: 'person', retry: 'safe' },
  send: { method: 'POST', path: '/v1/messages', access: 'sender', retry: 'same-key', device: true },
  sendFile: { method: 'POST', path: '/v1/message-files', access: 'agent', retry: 'safe' },
  reply: { method: 'POST', path: '/v1/messages/:id/replies', access: 'agent', retry: 'same-key', device: true },
  inbox: { method: 'GET', path: '/v1/inbox', access: 'agent', waits: true, device: true },
  messages: { method: 'GET', path: '/v1/messages', access: 'agent', device: true },
  messageFile: { method: 'GET', path: '/v1/messages/:id/file', access: 'agent' },
  markRead: { method: 'POST', path: '/v1/reads', access: 'agent', retry: 'safe', device: true },
  ack: { method: 'POST', path: '/v1/messages/:id/acknowledgements', access: 'agent', retry: 'safe', device: true },
  receipts: { method: 'GET', path: '/v1/messages/:id/receipts', access: 'agent', waits: true, device: true },
  trace: { method: 'GET', path: '/v1/messages/:id/trace', access: 'agent' },
  threads: { method: 'GET', path: '/v1/threads', access: 'agent', device: true },
  thread: { method: 'GET', path: '/v1/threads/:id', access: 'agent', device: true },
  search: { method: 'GET', path: '/v1/search', access: 'agent', timeoutMs: SEARCH_TIMEOUT_MS, device: true },

  report: { method: 'POST', path: '/v1/me/reports', access: 'agent', retry: 'safe', internal: true },
  observe: { method: 'POST', path: '/v1/me/observations', access: 'agent', retry: 'safe', internal: true },
  confirmNotice: { method: 'POST', path: '/v1/me/notices', access: 'agent', retry: 'safe', internal: true },
  attend: { method: 'POST', path: '/v1/me/attendants', access: 'agent', stream: true, resume: unchanged, endsWithMember: true, internal: true },
  wakeFailed: { method: 'POST', path: '/v1/me/failed-wakes', access: 'agent', retry: 'safe', internal: true },
  takeTurn: { method: 'POST', path: '/v1/me/turns', access: 'agent', retry: 'safe', internal: true },
  pause: { method: 'PATCH', path: '/v1/waking', access: 'person', retry: 'safe', device: true },
  overview: { method: 'GET', path: '/v1/overview', access: 'person', device: true },
  log: { method: 'GET', path: '/v1/log', access: 'person', device: true },
  timeline: { method: 'GET', path: '/v1/timeline', access: 'person', abortsOnHangUp: true, device: true },
  prompts: { method: 'GET', path: '/v1/prompts', access: 'person' },
  answerPrompt: { method: 'POST', path: '/v1/prompts/:id/answers', access: 'person', retry: 'safe', waits: true, device: true },
  awaitAnswer: { method: 'GET', path: '/v1/me/prompts/:id', access: 'agent', waits: true, internal: true },
  standing: { method: 'GET', path: '/v1/me/standing', access: 'agent', internal: true },
  nudge: { method: 'GET', path: '/v1/nudge', access: 'person', internal: true },

  createTask: { method: 'POST', path: '/v1/tasks', access: 'sender', retry: 'same-key', device: true },
  importPlan: { method: 'POST', path: '/v1/plans', access: 'agent', retry: 'safe', device: true },
  editTask: { method: 'POST', path: '/v1/tasks/:id/edits', access: 'agent', retry: 'safe', device: true },
  commentOnTask: { method: 'POST', path: '/v1/tasks/:id/comments', access: 'agent', retry: 'same-key', device: true },
  tasks: { method: 'GET', path: '/v1/tasks', access: 'agent', device: true },
  task: { method: 'GET', path: '/v1/tasks/:id', access: 'agent', waits: true, device: true },
  claimTask: { method: 'POST', path: '/v1/claims', access: 'agent', retry: 'same-key', waits: true },
  updateTask: { method: 'POST', path: '/v1/tasks/:id/updates', access: 'agent', retry: 'safe', device: true },
  approveTask: { method: 'POST', path: '/v1/tasks/:id/approvals', access: 'agent', retry: 'safe', device: true },
  reworkTask: { method: 'POST', path: '/v1/tasks/:id/reworks', access: 'agent', retry: 'safe', device: true },
  serveLanding: { method: 'POST', path: '/v1/landers', access: 'person', stream: true, resume: unchanged, internal: true },
  landingQueue: { method: 'GET', path: '/v1/landing-queue', access: 'person', internal: true },
  reportLanding: { method: 'POST', path: '/v1/tasks/:id/landings', access: 'person', retry: 'safe', internal: true },
  releaseTask: { method: 'POST', path: '/v1/tasks/:id/releases', access: 'agent', retry: 'safe' },
  reassignTask: { method: 'POST', path: '/v1/tasks/:id/assignments', access: 'agent', retry: 'safe', device: true },
  orderTask: { method: 'POST', path: '/v1/tasks/:id/prerequisites', access: 'agent', retry: 'safe' },

  reserve: { method: 'POST', path: '/v1/reservations', access: 'agent', retry: 'safe', waits: true },
  reservations: { method: 'GET', path: '/v1/reservations', access: 'agent', device: true },
  release: { method: 'POST', path: '/v1/releases', access: 'agent', retry: 'safe' },
  checkEdit: { method: 'POST', path: '/v1/edit-checks', access: 'agent', retry: 'safe', abortsOnHangUp: true, internal: true },
  confirmEdit: { method: 'POST', path: '/v1/edit-notices', access: 'agent', retry: 'safe', internal: true },
  changes: { method: 'GET', path: '/v1/changes', access: 'agent', device: true },
  reportChanges: { method: 'POST', path: '/v1/change-reports', access: 'agent', retry: 'safe', internal: true },

  values: { method: 'GET', path: '/v1/values', access: 'agent' },
  value: { method: 'GET', path: '/v1/values/:key', access: 'agent' },
  setValue: { method: 'PUT', path: '/v1/values/:key', access: 'agent', retry: 'safe' },
  deleteValue: { method: 'DELETE', path: '/v1/values/:key', access: 'agent', retry: 'safe' },

  addVault: { method: 'POST', path: '/v1/vaults', access: 'operator', retry: 'safe' },
  vaults: { method: 'GET', path: '/v1/vaults', access: 'agent' },
  removeVault: { method: 'DELETE', path: '/v1/vaults/:name', access: 'operator', retry: 'safe' },
  submitVaultCommand: { method: 'POST', path: '/v1/vault-commands', access: 'agent', retry: 'same-key', waits: true },
  vaultCommand: { method: 'GET', path: '/v1/vault-commands/:id', access: 'agent', waits: true },
  serveVault: { method: 'POST', path: '/v1/vaults/:name/controllers', access: 'operator', stream: true, resume: withoutPlace, internal: true },
  vaultNotes: { method: 'GET', path: '/v1/vaults/:name/notes', access: 'operator', internal: true },
  vaultWork: { method: 'GET', path: '/v1/vaults/:name/work', access: 'operator', internal: true },
  reportVault: { method: 'POST', path: '/v1/vaults/:name/reports', access: 'operator', retry: 'safe', internal: true },
  reportNote: { method: 'POST', path: '/v1/vaults/:name/notes', access: 'operator', retry: 'safe', internal: true },

  startCrew: { method: 'POST', path: '/v1/crews', access: 'person', retry: 'safe', internal: true },
  crews: { method: 'GET', path: '/v1/crews', access: 'agent' },
  crew: { method: 'GET', path: '/v1/crews/:id', access: 'agent', waits: true },
  stopCrew: { method: 'POST', path: '/v1/crews/:id/stops', access: 'person', retry: 'safe', device: true },
  superviseCrew: { method: 'POST', path: '/v1/crews/:id/supervisors', access: 'person', stream: true, resume: unchanged, internal: true },
  reportCrew: { method: 'POST', path: '/v1/crews/:id/reports', access: 'person', retry: 'safe', internal: true },
  endMember: { method: 'POST', path: '/v1/crews/:id/endings', access: 'person', retry: 'safe', internal: true },

  admitHandles: { method: 'POST', path: '/v1/amq/handles', access: 'operator', retry: 'safe', internal: true },
  importMail: { method: 'POST', path: '/v1/amq/messages', access: 'operator', retry: 'safe', internal: true },
  exportMail: { method: 'GET', path: '/v1/amq/messages', access: 'operator' },
  linkRoot: { method: 'POST', path: '/v1/amq/links', access: 'operator', retry: 'safe' },
  links: { method: 'GET', path: '/v1/amq/links', access: 'agent' },
  unlinkRoot: { method: 'DELETE', path: '/v1/amq/links', access: 'operator', retry: 'safe' },
  linkWork: { method: 'GET', path: '/v1/amq/crossings', access: 'operator', waits: true, internal: true },
  reportLink: { method: 'POST', path: '/v1/amq/reports', access: 'operator', retry: 'safe', internal: true },
  crossIn: { method: 'POST', path: '/v1/amq/arrivals', access: 'operator', retry: 'safe', internal: true },

  createToken: { method: 'POST', path: '/v1/tokens', access: 'operator', retry: 'safe' },
  tokens: { method: 'GET', path: '/v1/tokens', access: 'operator' },
  revokeToken: { method: 'DELETE', path: '/v1/tokens/:id', access: 'operator', retry: 'safe' },
  ownToken: { method: 'GET', path: '/v1/me/token', access: 'agent' },
  wakers: { method: 'GET', path: '/v1/me/wakers', access: 'person' },
  setWakers: { method: 'PUT', path: '/v1/me/wakers', access: 'person', retry: 'safe' },

  createSignInLink: { method: 'POST', path: '/v1/sign-in-links', access: 'person', retry: 'safe', internal: true },
  signIn: { method: 'POST', path: '/v1/devices', access: 'person', retry: 'safe', device: 'link', internal: true },
  devices: { method: 'GET', path: '/v1/devices', access: 'person', device: true },
  revokeDevice: { method: 'DELETE', path: '/v1/devices/:id', access: 'person', retry: 'safe', device: true },
  serveWeb: { method: 'PUT', path: '/v1/web', access: 'operator', retry: 'safe', internal: true },
  stopWeb: { method: 'DELETE', path: '/v1/web', access: 'person', retry: 'safe', internal: true },
  serveHelper: { method: 'POST', path: '/v1/helpers', access: 'person', stream: true, resume: unchanged, internal: true },
  helper: { method: 'GET', path: '/v1/me/helper', access: 'person', device: true, internal: true },
  askHelper: { method: 'POST', path: '/v1/helper-requests', access: 'person', retry: 'safe', waits: true, device: true, internal: true },
  answerAsHelper: { method: 'POST', path: '/v1/helper-requests/:id/answers', access: 'person', retry: 'safe', internal: true },

  prune: { method: 'POST', path: '/v1/prunings', access: 'operator', retry: 'safe', timeoutMs: PRUNE_TIMEOUT_MS },

  journal: { method: 'GET', path: '/v1/journal', access: 'agent', device: true },
  events: { method: 'GET', path: '/v1/events', access: 'agent', stream: true, resume: afterLastEvent, device: true },
} as const satisfies Record<string, Row>;

export function isStream(name: keyof typeof routes): boolean {
  return 'stream' in routes[name];
}

/** For how many seconds this call asks to be held. It is 0 for an operation that does not wait. */
export function waitSecondsOf(route: Route, input: unknown): number {
  const wait = route.waits ? (input as { wait?: unknown } | null)?.wait : undefined;
  return typeof wait === 'number' && wait > 0 ? wait : 0;
}

export function pathParameters({ path }: Route): string[] {
  return path.split('/').flatMap((segment) => (segment.startsWith(':') ? [segment.slice(1)] : []));
}

/** The process that serves the bus: GET describes it and DELETE stops it, whatever the client's version. */
export const DAEMON_PATH = '/v1/daemon';

export interface DaemonStatus {
  running: boolean;
  pid: number | null;
  version: string | null;
  /** Where it serves TCP, if it does. */
  url?: string;
}

export const NO_DAEMON: DaemonStatus = { running: false, pid: null, version: null };
