// The shape of hooks that Claude Code introduced, and that most other harnesses took over.
import { BusError, LIMITS, type Failure, type StartSource } from '@crewline/protocol/wire';
import type { Action, HarnessAdapter, HookEvent, HookMoment, HookReply, Payload } from '../adapter.ts';
import { isFields } from '../setup/fields.ts';
import { askedOfTool, callOf } from '../status/asked.ts';
import { isOwnText } from './notice-text.ts';

export type Dialect = Pick<HarnessAdapter, 'events' | 'editTools' | 'shellTool'> & {
  /** Its model can be told nothing before a tool that is allowed to run, so a warning follows the edit. */
  warnsAfterEdit?: boolean;
  filesOf?: (input: Payload) => string[];
};

// A fork in the same process goes on under a new id, as after /clear. In another process it finds no agent to go on as.
const SOURCES: Partial<Record<string, StartSource>> = { clear: 'cleared', fork: 'cleared', compact: 'compacted' };
const FOLDER_FIELDS = ['workdir', 'dir_path', 'working_directory', 'directory', 'cwd'];
const TELLING_MOMENTS: HookMoment[] = ['start', 'prompt', 'tool', 'turn_end'];

export function textField(payload: Payload, name: string): string | undefined {
  const value = payload[name];
  return typeof value === 'string' && value !== '' ? value : undefined;
}

export function requiredField(payload: Payload, name: string): string {
  const value = textField(payload, name);
  if (value === undefined) throw new BusError('invalid_input', `The hook's input has no ${name}.`, { field: name });
  return value;
}

export function toolInput({ tool_input: input }: Payload): Payload {
  return typeof input === 'object' && input !== null ? (input as Payload) : {};
}

export function momentsOf(
  dialect: Dialect,
  payload: Payload,
): Pick<HookEvent, 'name' | 'moment' | 'files' | 'action'>[] {
  const { events, warnsAfterEdit } = dialect;
  const name = requiredField(payload, 'hook_event_name');
  const moments = Object.hasOwn(events, name) ? [events[name] ?? []].flat() : [];
  const action = actionOf(dialect, name, payload);
  return moments
    .filter((moment) => moment !== 'edit' || action)
    .map((moment) => ({
      name,
      moment: moment === 'edit' && action?.command !== undefined ? 'shell' : moment,
      files: moment === 'edit' || (moment === 'tool' && warnsAfterEdit) ? (action?.files ?? []) : [],
      action: moment === 'edit' || moment === 'tool' ? action : undefined,
    }));
}

function actionOf(
  { editTools, shellTool, filesOf = filesByField }: Dialect,
  event: string,
  payload: Payload,
): Action | undefined {
  const tool = textField(payload, 'tool_name') ?? '';
  // A harness's matcher may match part of a name, and a tool that only reads has a file_path too.
  if (tool !== shellTool && !editTools.split('|').includes(tool)) return undefined;
  const input = toolInput(payload);
  const { tool_response: response } = payload;
  const call = {
    id: textField(payload, 'tool_use_id') ?? callOf(tool, input),
    hasFailed: event.endsWith('Failure') || (isFields(response) && Boolean(response.error)),
  };
  if (tool !== shellTool) return { ...call, files: filesOf(input) };
  const command = textField(input, 'command');
  const [folder] = FOLDER_FIELDS.flatMap((field) => textField(input, field) ?? []);
  return command === undefined ? undefined : { ...call, command, folder };
}

export function filesByField(input: Payload): string[] {
  return ['file_path', 'notebook_path', 'path'].flatMap((field) => textField(input, field) ?? []);
}

export function authorOf(moment: HookMoment, payload: Payload): Pick<HookEvent, 'byPerson' | 'isNotice'> {
  const isNotice = moment === 'prompt' && isOwnText(textField(payload, 'prompt'));
  return { isNotice, byPerson: moment === 'prompt' && !isNotice };
}

export function readCommonEvents(dialect: Dialect, payload: Payload): HookEvent[] {
  const subagent = textField(payload, 'agent_id');
  const source = textField(payload, 'source') ?? '';
  return momentsOf(dialect, payload).map((known) => ({
    ...known,
    conversation: requiredField(payload, 'session_id'),
    cwd: textField(payload, 'cwd'),
    source: known.moment === 'start' ? (Object.hasOwn(SOURCES, source) ? SOURCES[source] : 'opened') : undefined,
    ...authorOf(known.moment, payload),
    subagent,
    canTell: subagent === undefined && TELLING_MOMENTS.includes(known.moment),
    transcript: textField(payload, 'transcript_path'),
    ...detailsOf(known.moment, dialect, payload),
  }));
}

function detailsOf(moment: HookMoment, { editTools, shellTool }: Dialect, payload: Payload): Partial<HookEvent> {
  const tool = textField(payload, 'tool_name');
  if (moment === 'turn_end' || moment === 'failure') {
    const words = textField(payload, 'last_assistant_message') ?? textField(payload, 'prompt_response');
    return { lastWords: words && endOf(words.trim()) };
  }
  if (tool === undefined) return {};
  if (moment === 'tool') return { call: callOf(tool, toolInput(payload)) };
  if (moment !== 'permission') return {};
  const kind = tool === shellTool ? 'command' : editTools.split('|').includes(tool) ? 'edit' : 'tool';
  return { asked: askedOfTool(tool, toolInput(payload), kind) };
}

/** By the names for its cause that Claude Code introduced. */
export function failureOf({ error }: Payload): Failure {
  if (error === 'rate_limit') return { reason: 'usage_limit' };
  return { reason: error === 'authentication_failed' || error === 'oauth_org_not_allowed' ? 'sign_in' : 'error' };
}

/** Says that the dialog for a call has closed, before the call has run. */
export function dialogClosed(event: HookEvent, call: string | undefined): HookEvent {
  return { ...event, moment: 'tool', call, files: [], action: undefined, canTell: false };
}

/** An agent's question or conclusion comes at the end of what it says. */
function endOf(words: string): string {
  const { lastWordsLength: max } = LIMITS;
  return (words.length > max ? `…${words.slice(1 - max)}` : words).toWellFormed();
}

/** `/clear` ends a conversation's id, but where the process goes on, so does its agent. */
export function unlessCleared(events: HookEvent[], payload: Payload): HookEvent[] {
  return events.filter(({ moment }) => moment !== 'end' || payload.reason !== 'clear');
}

export function contextReply({ name: hookEventName }: HookEvent, { toAgent, toUser, denial }: HookReply): object {
  if (denial !== undefined)
    return { hookSpecificOutput: { hookEventName, permissionDecision: 'deny', permissionDecisionReason: denial } };
  return {
    hookSpecificOutput: toAgent === undefined ? undefined : { hookEventName, additionalContext: toAgent },
    systemMessage: toUser,
  };
}

/** For a harness that takes context neither at a turn's end nor before a tool. */
export function contextOrBlockReply(event: HookEvent, reply: HookReply): object {
  if (event.moment === 'edit' || event.moment === 'shell') return contextReply(event, { ...reply, toAgent: undefined });
  if (event.moment !== 'turn_end' || reply.toAgent === undefined) return contextReply(event, reply);
  return { decision: 'block', reason: reply.toAgent, systemMessage: reply.toUser };
}
