import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { harnessNamed } from '../harnesses.ts';
import { failureInOutput } from './failure-in-output.ts';

const at = (day, hour, minute) => new Date(2027, 0, day, hour, minute).getTime();

test.for([
  ["You've hit your 5-hour limit · resets 9:33pm (UTC)", { reason: 'usage_limit', until: at(1, 21, 34) }],
  ["You've hit your 5-hour limit · resets 12am (UTC)", { reason: 'usage_limit', until: at(2, 0, 1) }],
  ["You've hit your weekly limit · resets Jan 4, 7am (UTC)", { reason: 'usage_limit', until: at(4, 7, 1) }],
  ['You’ve hit your usage limit. Try again at Jan 3rd, 2027 7:58 AM.', { reason: 'usage_limit', until: at(3, 7, 59) }],
  ['You’ve hit your usage limit. Try again at 7:58 PM.', { reason: 'usage_limit' }],
  ['API Error: Request rejected (429) · Refused.', { reason: 'usage_limit' }],
  ['Please run /login · API Error: 401 Refused.', { reason: 'sign_in' }],
  ['ERROR: unexpected status 401 Unauthorized: Refused.', { reason: 'sign_in' }],
  ['API Error: 529 Overloaded', { reason: 'error' }],
  ['error: unknown option --modle\n    at run (cli.js:429:401)', undefined],
])('at 20:00, a turn that ends in %j has failed as %j', ([output, failure]) => {
  expect(failureInOutput(output, at(1, 20, 0))).toEqual(failure);
});

const claude = harnessNamed('claude');
const eventOf = (name, tool_name, tool_input) =>
  claude.readEvents({ hook_event_name: name, session_id: 's', tool_name, tool_input })[0];

test('a prompt shows every field of its call, and is known again after the tool, also one that failed', () => {
  const { asked } = eventOf('PermissionRequest', 'Bash', { command: 'make', dangerouslyDisableSandbox: true });
  expect(asked).toMatchObject({ kind: 'command', text: 'make\n\ndangerouslyDisableSandbox: true', isCut: false });
  expect(eventOf('PostToolUseFailure', 'Bash', { command: 'make' }).call).toBe(asked.call);
  expect(eventOf('PostToolUse', 'Bash', { command: 'make test' }).call).not.toBe(asked.call);
});

test('a long prompt is marked as cut, and is cut between characters', () => {
  const { asked } = eventOf('PermissionRequest', 'Bash', { command: `a${'😀'.repeat(9000)}` });
  expect([asked.isCut, asked.text.isWellFormed()]).toEqual([true, true]);
});

test.for([
  ['2; Large', { 'Colour?': 'Blue', 'Size?': 'Large' }],
  ['You choose', { 'Colour?': 'You choose', 'Size?': 'You choose' }],
])('the text %j answers two questions', ([text, answers]) => {
  const questions = [{ question: 'Colour?', options: [{ label: 'Red' }, { label: 'Blue' }] }, { question: 'Size?' }];
  const payload = { tool_name: 'AskUserQuestion', tool_input: { questions } };
  expect(claude.answer.format(payload, { decision: 'text', text }).hookSpecificOutput.decision).toEqual({
    behavior: 'allow',
    updatedInput: { questions, answers },
  });
});

test('words never allow a command', () => {
  const reply = claude.answer.format({ tool_name: 'Bash' }, { decision: 'text', text: 'allow' });
  expect(reply.hookSpecificOutput.decision.behavior).toBe('deny');
});

const failed = (kind) => ({ type: 'task_complete', error: { codex_error_info: kind } });
const windows = { primary: { used_percent: 100, resets_at: 50 }, secondary: { used_percent: 40, resets_at: 900 } };

test.for([
  [[{ type: 'task_complete' }, { type: 'task_started' }], { isOver: false }],
  [[{ type: 'task_started' }, { type: 'turn_aborted' }], { isOver: true }],
  [[failed({ http_connection_failed: { http_status_code: 401 } })], { isOver: true, failure: { reason: 'sign_in' } }],
  [[failed('internal_server_error')], { isOver: true, failure: { reason: 'error' } }],
  [
    [{ type: 'token_count', rate_limits: windows }, failed('usage_limit_exceeded')],
    { isOver: true, failure: { reason: 'usage_limit', until: 50_000 } },
  ],
  [[{ type: 'task_started' }, { type: 'message', text: '{"type":"task_complete"}' }], { isOver: false }],
])("Codex's rollout %j reads as %j, past a line that is half written", ([payloads, state]) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'rollout-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  const transcript = path.join(folder, 'rollout.jsonl');
  const lines = payloads.map((payload) => JSON.stringify({ timestamp: '1970-01-01T00:00:01Z', payload }));
  fs.writeFileSync(transcript, `${lines.join('\n')}\n{"payload":{"type":"task_complete"`);
  expect(harnessNamed('codex').turnRecord.read({ transcript })).toEqual({ ...state, at: 1000 });
});
