import type { Payload } from '../adapter.ts';

/**
 * Some versions of Cursor block a tool unless its `preToolUse` hook prints a permission. "allow" approves nothing: in
 * Cursor's SDK 1.0.18 only "deny" has an effect, it outranks any other hook's "allow", and the user's own permissions
 * are checked afterwards. Claude Code's "allow" does skip the prompt, so this must never reach Claude Code itself.
 */
export const NO_OBJECTION = { permission: 'allow' };

/** Cursor names the event in its own way even when it runs a hook from Claude Code's settings. */
export function defaultCursorReply(payload: Payload): object | undefined {
  return 'cursor_version' in payload && payload.hook_event_name === 'preToolUse' ? NO_OBJECTION : undefined;
}
