// As much of OpenCode 2's plugin API as the plugin uses.

interface Location {
  directory: string;
}

interface SessionInfo {
  id: string;
  parentID?: string;
  location: Location;
}

export interface ToolCall {
  sessionID: string;
  id: string;
  tool: string;
  input: unknown;
}

export interface PermissionRequest {
  id: string;
  action: string;
  resources: string[];
  source?: { id?: string };
}

export type Event = { data: { sessionID?: string } } & (
  | { type: 'session.execution.started' | 'session.execution.succeeded' | 'session.execution.interrupted' }
  | { type: 'session.compaction.ended' | 'session.deleted' }
  | { type: 'session.execution.failed'; data: { error: { type: string; status?: number } } }
  | { type: 'session.text.ended'; data: { text: string } }
  | { type: 'permission.asked'; data: PermissionRequest }
  | { type: 'permission.replied'; data: { requestID: string } }
);

interface Hooks<Events> {
  hook: <Name extends keyof Events>(name: Name, handler: (event: Events[Name]) => unknown) => Promise<unknown>;
}

/** How a terminal tells the server's half of the plugin what it shows, and gets the texts for its user. */
export const TERMINAL_RPC = {
  id: 'crewline',
  methods: { show: { input: { type: 'object' }, output: { type: 'object' } } },
  events: {},
};

interface TerminalRpc {
  show: (input: { pid: number; sessions: string[] }, options?: { location: Location }) => Promise<{ notes: string[] }>;
}

export interface Server {
  location: Location;
  event: { subscribe: (options: { signal: AbortSignal }) => AsyncIterable<Event> };
  mcp: { transform: (change: (servers: { set: (name: string, config: object) => void }) => void) => Promise<unknown> };
  rpc: { register: (definition: typeof TERMINAL_RPC, handlers: TerminalRpc) => Promise<unknown> };
  session: Hooks<{
    prompt: { sessionID: string; prompt: { text: string } };
    context: { sessionID: string; tools: Record<string, unknown> };
  }> & {
    get: (input: { sessionID: string }) => Promise<SessionInfo>;
    synthetic: (input: { sessionID: string; text: string; description: string; resume: boolean }) => Promise<unknown>;
  };
  tool: Hooks<{
    'execute.before': ToolCall;
    'execute.after': ToolCall & { status: 'completed' | 'error'; result?: { content?: string | object[] } };
  }> & { list: () => Promise<{ id: string }[]> };
  permission: Hooks<{ evaluate: { action: string; effect: 'allow' | 'ask' | 'deny' } }> & {
    reply: (input: { sessionID: string; requestID: string; decision: string; message?: string }) => Promise<unknown>;
  };
}

export interface Terminal {
  client: { rpc: (definition: typeof TERMINAL_RPC) => TerminalRpc };
  data: { session: { root: (id: string) => string; get: (id: string) => SessionInfo | undefined } };
  ui: {
    router: { current: () => { sessionID?: string } };
    tabs: { list: () => { sessionID: string }[] };
    toast: { show: (options: { message: string; variant: 'warning'; duration: number }) => void };
  };
}
