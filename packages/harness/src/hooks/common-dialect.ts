// The shape of hooks that Claude Code introduced, and that Codex and Gemini CLI took over.
import { BusError, type Moment, type StartSource } from '@crewline/protocol/wire';
import type { HookEvent, HookReply, Payload } from '../adapter.ts';
import { isOwnText } from './notice-text.ts';

const SOURCES: Partial<Record<string, StartSource>> = { clear: 'cleared', compact: 'compacted' };
const TELLING_MOMENTS: Moment[] = ['start', 'prompt', 'tool', 'turn_end'];

export function textField(payload: Payload, name: string): string | undefined {
  const value = payload[name];
  return typeof value === 'string' && value !== '' ? value : undefined;
}

export function requiredField(payload: Payload, name: string): string {
  const value = textField(payload, name);
  if (value === undefined) throw new BusError('invalid_input', `The hook's input has no ${name}.`, { field: name });
  return value;
}

export function momentOf(
  events: Readonly<Record<string, Moment>>,
  payload: Payload,
): { name: string; moment: Moment } | undefined {
  const name = requiredField(payload, 'hook_event_name');
  const moment = Object.hasOwn(events, name) ? events[name] : undefined;
  return moment && { name, moment };
}

export function isByPerson(moment: Moment, payload: Payload): boolean {
  return moment === 'prompt' && !isOwnText(textField(payload, 'prompt'));
}

export function readCommonEvent(events: Readonly<Record<string, Moment>>, payload: Payload): HookEvent | undefined {
  const known = momentOf(events, payload);
  if (!known) return undefined;
  const isSubagent = textField(payload, 'agent_id') !== undefined;
  const source = textField(payload, 'source') ?? '';
  return {
    ...known,
    conversation: requiredField(payload, 'session_id'),
    cwd: textField(payload, 'cwd'),
    source: known.moment === 'start' ? (Object.hasOwn(SOURCES, source) ? SOURCES[source] : 'opened') : undefined,
    byPerson: isByPerson(known.moment, payload),
    isSubagent,
    canTell: !isSubagent && TELLING_MOMENTS.includes(known.moment),
  };
}

/** `/clear` ends a conversation's id, but where the process goes on, so does its agent. */
export function unlessCleared(event: HookEvent | undefined, payload: Payload): HookEvent | undefined {
  return event?.moment === 'end' && payload.reason === 'clear' ? undefined : event;
}

export function contextReply({ name }: HookEvent, { toAgent, toUser }: HookReply): object {
  return {
    hookSpecificOutput: toAgent === undefined ? undefined : { hookEventName: name, additionalContext: toAgent },
    systemMessage: toUser,
  };
}

export function contextOrBlockReply(event: HookEvent, reply: HookReply): object {
  if (event.moment !== 'turn_end' || reply.toAgent === undefined) return contextReply(event, reply);
  return { decision: 'block', reason: reply.toAgent, systemMessage: reply.toUser };
}
