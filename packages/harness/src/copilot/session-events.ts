// Copilot CLI runs no hook when a turn fails, after Esc or when a dialog closes. Its record of the conversation shows them.
import fs from 'node:fs';
import path from 'node:path';
import type { Asked, Failure } from '@crewline/protocol/wire';
import type { TurnState, Watched } from '../adapter.ts';
import { isFields } from '../setup/fields.ts';
import type { Fields } from '../setup/installer.ts';
import { askedOf, withFields } from '../status/asked.ts';
import { latestRecords } from '../status/read-tail.ts';
import { copilotFolder } from './folder.ts';

const STEPS =
  /^\{"type":"(session\.(start|resume|error)|user\.message|assistant\.turn_start|abort|permission\.(requested|completed)|hook\.end".*"hookType":"agentStop)"/;

const FAILURES: Partial<Record<string, Failure['reason']>> = {
  rate_limit: 'usage_limit',
  quota: 'usage_limit',
  authentication: 'sign_in',
};

const fileOf = ({ env, conversation }: Watched): string =>
  path.join(copilotFolder(env), 'session-state', conversation, 'events.jsonl');

const dataOf = ({ data }: Fields): Fields => (isFields(data) ? data : {});

/** The file itself is written only once the first prompt's hooks have ended. */
export const hasRecord = (watched: Watched): boolean => fs.existsSync(path.dirname(fileOf(watched)));

/** Esc before the model's first reply takes the prompt out of the file again, which then ends with the turn before. */
export function readRecord(watched: Watched): TurnState | undefined {
  const settled = new Set<unknown>();
  let latest: number | undefined;
  for (const record of latestRecords(fileOf(watched), STEPS)) {
    const { type, agentId, timestamp } = record;
    const { requestId, promptRequest, errorType } = dataOf(record);
    const at = (latest ??= Date.parse(String(timestamp)));
    if (type === 'permission.completed') settled.add(requestId);
    else if (type === 'permission.requested') {
      if (!settled.has(requestId)) return { isOver: false, at, dialog: askedOfRequest(promptRequest) };
    } else if (agentId === undefined) {
      const isOver = type !== 'user.message' && type !== 'assistant.turn_start';
      const failure = type === 'session.error' ? { reason: FAILURES[String(errorType)] ?? 'error' } : undefined;
      return { isOver, at, failure, dialog: null };
    }
  }
  return undefined;
}

function askedOfRequest(request: unknown): Asked {
  const { kind, toolCallId, ...fields } = isFields(request) ? request : {};
  const { fullCommandText, intention, fileName, diff } = fields;
  const call = String(toolCallId);
  if (kind === 'commands') return askedOf('command', withFields(String(fullCommandText), { intention }), call);
  if (kind === 'write') return askedOf('edit', withFields(String(fileName), { diff }), call);
  return askedOf('tool', withFields(String(kind), fields), call);
}
