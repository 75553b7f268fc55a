import { BusError } from './errors.ts';
import { HEADERS } from './headers.ts';

export interface ProjectIdentity {
  /** What makes two folders one project: a normalised origin URL, or a real path. */
  key: string;
  /** The name that the project would like. The bus adds a suffix where another project has it. */
  name: string;
  /**
   * Every key that its project may be stored under, where there are several. The first that the bus knows decides, and
   * a new project is stored under `key`.
   */
  keys?: readonly string[];
}

/** Each costs the bus a lookup. */
export const MAX_PROJECT_KEYS = 16;

/** The coding agent whose variables a shell command has, whoever the command says that it is. */
export interface ShellOrigin {
  harness: string;
  conversation?: string;
  process?: string;
  /** Of the harness's process, where the command can see it among its ancestors. */
  pid?: number;
  /** The process that the variables name is no longer there. */
  hasExited?: boolean;
}

/** What a client knows of who is calling. The bus draws the conclusion. */
export interface Caller {
  /** Fixes who is calling, whatever else is said. */
  token?: string;
  /** The alias to act as, unless `conversation` has an agent of its own. */
  agent?: string;
  /** The coding agent that the call comes from. Such a call never falls back to the operator. */
  harness?: string;
  conversation?: string;
  /** Names the harness's process. It stands for the conversation where there is no id, or the id has gone stale. */
  process?: string;
  /** The project of the caller's folder. */
  project?: ProjectIdentity;
  shell?: ShellOrigin;
  /** It is a tool call of the agent's current turn, so a wait ends when that turn does. */
  isInTurn?: boolean;
}

/** Starts a token of this machine's own bus, which therefore never goes to the bus of a login. */
export const LOCAL_TOKEN_PREFIX = 'local_';

function bearer(token: string): string {
  if (/^[!-~]+$/.test(token)) return `Bearer ${token}`;
  throw new BusError('invalid_input', 'The token holds characters that no token has. Copy it again.');
}

/** Values are percent-encoded, so that no folder's name can end a header. */
export function callerToHeaders(caller: Caller): Record<string, string> {
  const values = {
    [HEADERS.agent]: caller.agent,
    [HEADERS.harness]: caller.harness,
    [HEADERS.conversation]: caller.conversation,
    [HEADERS.process]: caller.process,
    [HEADERS.projectKey]: caller.project?.key,
    [HEADERS.projectName]: caller.project?.name,
    [HEADERS.projectKeys]: caller.project?.keys?.join('\0'),
    [HEADERS.shell]: caller.shell && shellToText(caller.shell),
    [HEADERS.inTurn]: caller.isInTurn ? '1' : undefined,
  };
  const headers: Record<string, string> = {};
  for (const [name, value] of Object.entries(values)) {
    if (value !== undefined) headers[name] = encodeURIComponent(value.toWellFormed());
  }
  if (caller.token !== undefined) headers[HEADERS.token] = bearer(caller.token);
  return headers;
}

export function callerFromHeaders(headers: Record<string, string | string[] | undefined>): Caller {
  const read = (name: string): string | undefined => {
    const value = headers[name];
    try {
      return value === undefined ? undefined : decodeURIComponent(String(value));
    } catch {
      throw new BusError('invalid_input', `The ${name} header is not valid percent-encoding. Encode it as in a URL.`);
    }
  };
  const shell = read(HEADERS.shell);
  const key = read(HEADERS.projectKey);
  const keys = read(HEADERS.projectKeys)?.split('\0', MAX_PROJECT_KEYS);
  return {
    token: headers[HEADERS.token]?.toString().replace(/^Bearer +/i, ''),
    agent: read(HEADERS.agent),
    harness: read(HEADERS.harness),
    conversation: read(HEADERS.conversation),
    process: read(HEADERS.process),
    project: key === undefined ? undefined : { key, name: read(HEADERS.projectName) ?? key, keys },
    shell: shell === undefined ? undefined : shellFromText(shell),
    isInTurn: read(HEADERS.inTurn) === '1' || undefined,
  };
}

function shellToText({ harness, conversation, process, pid, hasExited }: ShellOrigin): string {
  return [harness, conversation, process, pid, hasExited ? 'exited' : ''].join('\0');
}

function shellFromText(text: string): ShellOrigin {
  const [harness = '', conversation, process, pid, state] = text.split('\0').map((field) => field || undefined);
  return {
    harness,
    conversation,
    process,
    pid: /^[1-9]\d{0,8}$/.test(pid ?? '') ? Number(pid) : undefined,
    hasExited: state === 'exited',
  };
}
