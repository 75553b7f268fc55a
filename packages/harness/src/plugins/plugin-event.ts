/** What a plugin writes on a hook's standard input. The fields are named as in Claude Code's hooks. */
export interface PluginEvent {
  hook_event_name:
    | 'start'
    | 'prompt'
    | 'before_edit'
    | 'before_shell'
    | 'after_tool'
    | 'permission'
    | 'permission_closed'
    | 'turn_end'
    | 'interrupt'
    | 'failure'
    | 'end';
  session_id: string;
  cwd: string;
  is_headless?: boolean;
  agent_id?: string;
  source?: 'clear' | 'compact';
  prompt?: string;
  /** A person has typed the prompt. */
  is_typed?: boolean;
  /** The plugin has no way to hand the model a text now. */
  is_silent?: boolean;
  tool_name?: string;
  tool_input?: unknown;
  tool_use_id?: string;
  tool_response?: { error: boolean };
  /** What a dialog asks permission for, where that is not the tool's call itself. */
  permission?: { action: string; resources: readonly string[] };
  /** The call's dialog was answered with no. */
  was_refused?: boolean;
  last_assistant_message?: string;
  /** Of the model's refusal. */
  status?: number;
}
