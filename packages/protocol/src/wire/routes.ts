export interface Route {
  /** GET and DELETE carry their input in the query; the others in a JSON body. `:name` is a field of the input. */
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  /** The answer is a stream of server-sent events. */
  stream?: true;
}

/** Where each operation is served. Its schemas stand under the same name in `operations`. */
export const routes = {
  join: { method: 'POST', path: '/v1/agents' },
  attach: { method: 'POST', path: '/v1/attachments', stream: true },
  agents: { method: 'GET', path: '/v1/agents' },
  whoami: { method: 'GET', path: '/v1/me' },
  label: { method: 'PATCH', path: '/v1/me' },
  leave: { method: 'DELETE', path: '/v1/me' },
  resolve: { method: 'GET', path: '/v1/resolution' },

  projects: { method: 'GET', path: '/v1/projects' },
  addProject: { method: 'POST', path: '/v1/projects' },
  send: { method: 'POST', path: '/v1/messages' },
  sendFile: { method: 'POST', path: '/v1/message-files' },
  reply: { method: 'POST', path: '/v1/messages/:id/replies' },
  inbox: { method: 'GET', path: '/v1/inbox' },
  messages: { method: 'GET', path: '/v1/messages' },
  messageFile: { method: 'GET', path: '/v1/messages/:id/file' },
  markRead: { method: 'POST', path: '/v1/reads' },
  ack: { method: 'POST', path: '/v1/messages/:id/acknowledgements' },
  receipts: { method: 'GET', path: '/v1/messages/:id/receipts' },
  trace: { method: 'GET', path: '/v1/messages/:id/trace' },
  threads: { method: 'GET', path: '/v1/threads' },
  thread: { method: 'GET', path: '/v1/threads/:id' },
  search: { method: 'GET', path: '/v1/search' },

  report: { method: 'POST', path: '/v1/me/reports' },
  confirmNotice: { method: 'POST', path: '/v1/me/notices' },
  attend: { method: 'POST', path: '/v1/me/attendants', stream: true },
  wakeFailed: { method: 'POST', path: '/v1/me/failed-wakes' },
  takeTurn: { method: 'POST', path: '/v1/me/turns' },
  pause: { method: 'PATCH', path: '/v1/waking' },
  overview: { method: 'GET', path: '/v1/overview' },
  standing: { method: 'GET', path: '/v1/me/standing' },
  nudge: { method: 'GET', path: '/v1/nudge' },

  createTask: { method: 'POST', path: '/v1/tasks' },
  tasks: { method: 'GET', path: '/v1/tasks' },
  task: { method: 'GET', path: '/v1/tasks/:id' },
  claimTask: { method: 'POST', path: '/v1/claims' },
  updateTask: { method: 'POST', path: '/v1/tasks/:id/updates' },
  releaseTask: { method: 'POST', path: '/v1/tasks/:id/releases' },
  reassignTask: { method: 'POST', path: '/v1/tasks/:id/assignments' },
  orderTask: { method: 'POST', path: '/v1/tasks/:id/prerequisites' },

  reserve: { method: 'POST', path: '/v1/reservations' },
  reservations: { method: 'GET', path: '/v1/reservations' },
  release: { method: 'POST', path: '/v1/releases' },
  checkEdit: { method: 'POST', path: '/v1/edit-checks' },

  confirmEdit: { method: 'POST', path: '/v1/edit-notices' },
  values: { method: 'GET', path: '/v1/values' },
  value: { method: 'GET', path: '/v1/values/:key' },
  setValue: { method: 'PUT', path: '/v1/values/:key' },
  deleteValue: { method: 'DELETE', path: '/v1/values/:key' },

  addVault: { method: 'POST', path: '/v1/vaults' },
  vaults: { method: 'GET', path: '/v1/vaults' },
  removeVault: { method: 'DELETE', path: '/v1/vaults/:name' },
  submitVaultCommand: { method: 'POST', path: '/v1/vault-commands' },
  vaultCommand: { method: 'GET', path: '/v1/vault-commands/:id' },
  serveVault: { method: 'POST', path: '/v1/vaults/:name/controllers', stream: true },
  vaultNotes: { method: 'GET', path: '/v1/vaults/:name/notes' },
  vaultWork: { method: 'GET', path: '/v1/vaults/:name/work' },
  reportVault: { method: 'POST', path: '/v1/vaults/:name/reports' },
  reportNote: { method: 'POST', path: '/v1/vaults/:name/notes' },

  startCrew: { method: 'POST', path: '/v1/crews' },
  crews: { method: 'GET', path: '/v1/crews' },
  crew: { method: 'GET', path: '/v1/crews/:id' },
  stopCrew: { method: 'POST', path: '/v1/crews/:id/stops' },
  superviseCrew: { method: 'POST', path: '/v1/crews/:id/supervisors', stream: true },
  reportCrew: { method: 'POST', path: '/v1/crews/:id/reports' },
  endMember: { method: 'POST', path: '/v1/crews/:id/endings' },

  admitHandles: { method: 'POST', path: '/v1/amq/handles' },
  importMail: { method: 'POST', path: '/v1/amq/messages' },
  exportMail: { method: 'GET', path: '/v1/amq/messages' },
  linkRoot: { method: 'POST', path: '/v1/amq/links' },
  links: { method: 'GET', path: '/v1/amq/links' },
  unlinkRoot: { method: 'DELETE', path: '/v1/amq/links' },
  linkWork: { method: 'GET', path: '/v1/amq/crossings' },
  reportLink: { method: 'POST', path: '/v1/amq/reports' },
  crossIn: { method: 'POST', path: '/v1/amq/arrivals' },

  createToken: { method: 'POST', path: '/v1/tokens' },
  tokens: { method: 'GET', path: '/v1/tokens' },
  revokeToken: { method: 'DELETE', path: '/v1/tokens/:id' },
  ownToken: { method: 'GET', path: '/v1/me/token' },
  wakers: { method: 'GET', path: '/v1/me/wakers' },
  setWakers: { method: 'PUT', path: '/v1/me/wakers' },

  prune: { method: 'POST', path: '/v1/prunings' },

  journal: { method: 'GET', path: '/v1/journal' },
  events: { method: 'GET', path: '/v1/events', stream: true },
} as const satisfies Record<string, Route>;

export function isStream(name: keyof typeof routes): boolean {
  return 'stream' in routes[name];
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
