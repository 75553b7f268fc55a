export const HEADERS = {
  agent: 'crewline-agent',
  harness: 'crewline-harness',
  conversation: 'crewline-conversation',
  process: 'crewline-process',
  projectKey: 'crewline-project-key',
  projectName: 'crewline-project-name',
  /** Joined by NUL, which no key holds. */
  projectKeys: 'crewline-project-keys',
  /** The fields of a `ShellOrigin`, joined by NUL. */
  shell: 'crewline-shell',
  inTurn: 'crewline-in-turn',
  /** Sent only by a client that could start a daemon of this version in place of an older one. */
  offeredVersion: 'crewline-offered-version',
  /** The revision of the API that a client of a remote daemon speaks. */
  revision: 'crewline-revision',
  requestId: 'x-request-id',
  key: 'idempotency-key',
  token: 'authorization',
} as const;
