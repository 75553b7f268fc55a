// Codex runs no hook when a turn fails or when it asks a question. Its record of the conversation shows both.
import type { Failure } from '@crewline/protocol/wire';
import type { TurnState, Watched } from '../adapter.ts';
import { valueAt } from '../setup/fields.ts';
import type { Fields } from '../setup/installer.ts';
import { askedOfQuestions, questionsIn } from '../status/asked.ts';
import { latestRecords, parseRecord } from '../status/read-tail.ts';

export const QUESTION_TOOL = 'request_user_input';

const STEPS = /"type":"(task_started|task_complete|turn_aborted|function_call|function_call_output)"/;

const fieldOf = (record: Fields | undefined, ...at: string[]): unknown => valueAt(record, ['payload', ...at]);

export function readRollout({ transcript }: Watched): TurnState | undefined {
  if (transcript === undefined) return undefined;
  const [latest] = latestRecords(transcript, STEPS);
  const at = Date.parse(String(latest?.timestamp));
  if (Number.isNaN(at)) return undefined;

  const type = fieldOf(latest, 'type');
  if (type === 'task_complete' && fieldOf(latest, 'error'))
    return { isOver: true, at, failure: failureOf(fieldOf(latest, 'error', 'codex_error_info'), transcript) };
  if (type !== 'function_call' || fieldOf(latest, 'name') !== QUESTION_TOOL)
    return { isOver: type === 'task_complete' || type === 'turn_aborted', at };
  const questions = questionsIn(parseRecord(String(fieldOf(latest, 'arguments'))) ?? {});
  return { isOver: false, at, dialog: askedOfQuestions(questions, QUESTION_TOOL) };
}

/** The kind is a word, or an object whose one field has the status. */
function failureOf(kind: unknown, transcript: string): Failure {
  const spelled = JSON.stringify(kind ?? null);
  if (/usage_limit_exceeded|rate_limit_exceeded|:429\b/.test(spelled))
    return { reason: 'usage_limit', until: limitEndIn(transcript) };
  return { reason: /unauthorized|:401\b/.test(spelled) ? 'sign_in' : 'error' };
}

/** There is a short window and a long one, and the limit lasts until each that is full has ended. */
function limitEndIn(transcript: string): number | undefined {
  const [counts] = latestRecords(transcript, /"type":"token_count"/);
  const ends = ['primary', 'secondary'].flatMap((window) => {
    const seconds = fieldOf(counts, 'rate_limits', window, 'resets_at');
    const isFull = Number(fieldOf(counts, 'rate_limits', window, 'used_percent')) >= 100;
    return isFull && typeof seconds === 'number' ? seconds * 1000 : [];
  });
  return ends.length > 0 ? Math.max(...ends) : undefined;
}

/** The server asks about an edit by its id alone. */
export function patchIn(transcript: string, callId: unknown): string | undefined {
  for (const record of latestRecords(transcript, /"type":"custom_tool_call"/)) {
    const patch = fieldOf(record, 'input');
    if (fieldOf(record, 'call_id') === callId && typeof patch === 'string') return patch;
  }
  return undefined;
}
