import type { Asked, Failure } from '@crewline/protocol/wire';
import type { HarnessAdapter, HookEvent, Payload } from '../adapter.ts';
import { dialogClosed, readCommonEvents, textField, toolInput, type Dialect } from '../hooks/common-dialect.ts';
import { isFields } from '../setup/fields.ts';
import { askedOf, askedOfQuestions, questionsIn, withFields } from '../status/asked.ts';
import type { PluginEvent } from './plugin-event.ts';
import { subagentRead } from '../hooks/subagent-read.ts';

const events = {
  start: 'start',
  prompt: 'prompt',
  before_edit: 'edit',
  before_shell: 'edit',
  after_tool: 'tool',
  permission: 'permission',
  permission_closed: 'tool',
  turn_end: 'turn_end',
  interrupt: 'interrupt',
  failure: 'failure',
  end: 'end',
} as const satisfies Record<PluginEvent['hook_event_name'], HookEvent['moment']>;

function failureOfStatus(status: unknown): Failure {
  return { reason: status === 429 ? 'usage_limit' : status === 401 ? 'sign_in' : 'error' };
}

function askedIn({ asked }: HookEvent, payload: Payload): Asked | undefined {
  if (!asked?.call) return asked;
  const questions = questionsIn(toolInput(payload));
  if (!isFields(payload.permission)) return questions.length > 0 ? askedOfQuestions(questions, asked.call) : asked;
  const action = textField(payload.permission, 'action') ?? '';
  const { resources } = payload.permission;
  return askedOf(asked.kind, withFields(asked.text, { [`permission for ${action}`]: resources }), asked.call);
}

function withPluginFields(event: HookEvent, payload: Payload): HookEvent {
  const read = {
    ...event,
    isHeadless: payload.is_headless === true,
    byPerson: event.byPerson && payload.is_typed === true,
    canTell: event.canTell && payload.is_silent !== true,
    failure: event.moment === 'failure' ? failureOfStatus(payload.status) : undefined,
    asked: askedIn(event, payload),
    wasRefused: payload.was_refused === true || undefined,
  };
  return event.name === 'permission_closed' ? dialogClosed(read, read.call) : read;
}

type PluginDialect = Pick<
  HarnessAdapter,
  'hasPlugin' | 'isHeadless' | 'events' | 'editTools' | 'shellTool' | 'readEvents' | 'formatReply' | 'wakeRoute'
>;

/** The part of an adapter that reads our own plugin's events, and answers it. */
export function pluginDialect(tools: Omit<Dialect, 'events'>): PluginDialect {
  const dialect = { ...tools, events, warnsAfterEdit: true };
  return {
    ...dialect,
    hasPlugin: true,
    isHeadless: () => false,
    readEvents: (payload) =>
      (subagentRead(dialect, payload) ?? readCommonEvents(dialect, payload)).map((event) =>
        withPluginFields(event, payload),
      ),
    formatReply: (_event, reply) => reply,
    wakeRoute: () => ({ by: 'waiter' }),
  };
}
