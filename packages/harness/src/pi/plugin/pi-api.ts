// As much of pi's extension API as the plugin uses.

export interface Context {
  cwd: string;
  mode: 'tui' | 'rpc' | 'json' | 'print';
  sessionManager: { getSessionId: () => string };
  ui: { notify: (text: string, level: 'warning') => void };
}

export interface CustomMessage {
  customType: string;
  content: string;
  display: boolean;
}

interface Part {
  type: string;
  text?: string;
}

export interface ToolCall {
  toolName: string;
  toolCallId: string;
  input: unknown;
}

export interface Events {
  session_start: { reason: 'startup' | 'reload' | 'new' | 'resume' | 'fork' };
  session_compact: object;
  session_shutdown: { reason: 'quit' | 'reload' | 'new' | 'resume' | 'fork' };
  before_agent_start: { prompt?: string; message?: { content: unknown } };
  tool_call: ToolCall;
  tool_result: ToolCall & { content: Part[]; isError: boolean };
  after_provider_response: { status: number };
  message_end: { message: { role: string; content: Part[] | string } };
  agent_before_settle: { outcome: string; entries: object[] };
  agent_settled: { aborted: boolean };
}

export interface Pi {
  on: <Name extends keyof Events>(name: Name, handler: (event: Events[Name], context: Context) => unknown) => void;
  sendMessage: (message: CustomMessage, options: { triggerTurn?: boolean; deliverAs: string }) => void;
  registerMcpServer: (name: string, config: object) => void;
}
